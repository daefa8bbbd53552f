#include "core/table/roles.h"

#include "core/data/matching.h"
#include "core/table/known_columns.h"

#include <algorithm>
#include <set>
#include <span>

namespace nc::table {

namespace {
bool namesIdentifier(const std::string& name)
{
    static const std::set<std::string> words{"id", "#", "№", "№ п/п", "rownames", "unnamed: 0"};
    const std::string lower = folded(name);
    const bool camelCase = name.size() > 2 && (name.ends_with("Id") || name.ends_with("ID")) &&
                           name[name.size() - 3] >= 'a' && name[name.size() - 3] <= 'z';
    return words.contains(lower) || lower.ends_with("_id") || lower.ends_with(" id") || camelCase;
}

/// These may name a measurement too, so the numbers must bear them out.
bool namesRowNumber(const std::string& name)
{
    static const std::set<std::string> words{"index", "idx",    "no",  "no.",  "nr",     "num",  "number",
                                             "row",   "sample", "obs", "case", "индекс", "номер"};
    return words.contains(folded(name));
}

bool namesClass(const std::string& name)
{
    static const std::set<std::string> words{"class", "label", "target", "species", "category",
                                             "класс", "метка", "клас",   "етикет"};
    return words.contains(folded(name));
}

/// x, x1, x2 and so on.
bool namesInput(const std::string& name)
{
    return (name.starts_with('x') || name.starts_with('X')) &&
           std::all_of(name.begin() + 1, name.end(), isDigit);
}

bool namesTime(const std::string& name)
{
    static const std::set<std::string> words{"t", "time", "время", "време"};
    return words.contains(folded(name));
}

class RoleChooser {
public:
    RoleChooser(const Grid& grid, const std::vector<Census>& census, Table& table)
        : m_grid(grid), m_census(census), m_table(table), m_rows(std::ssize(grid.rows)),
          m_settled(census.size(), false)
    {
    }

    void choose(const TableOptions& options)
    {
        const std::map<Index, ColumnRole> stated = takeStatedRoles();
        for (const auto& [column, role] : options.roles) {
            if (column >= 0 && column < std::ssize(m_census))
                settle(column, role, Message::tr("you chose to leave it out"));
        }
        if (!options.label.empty()) {
            const Index column = findColumn(options.label);
            if (!m_settled[column])
                settleLabel(column);
        }
        const bool labelChosen = m_table.labelColumn().has_value();
        for (const auto& [column, role] : stated) {
            if (!m_settled[column] && (role != ColumnRole::Target || !labelChosen))
                settle(column, role);
        }
        const bool hasModelsNames = options.model && settleByNames(*options.model);
        for (const Index column : open())
            ignoreByName(column);
        if (options.model)
            settleLikeModel(*options.model, hasModelsNames, options.isForPrediction);
        for (const Index column : open())
            ignoreIfUnusable(column);
        ignoreUnnamedRowNumbers();
        if (!m_table.labelColumn() && !(options.mayBePatterns && holdsPatterns()))
            guessLabel();
        for (const Index column : open()) {
            settle(column, m_census[column].numeric() ? ColumnRole::Input : ColumnRole::Ignored,
                   m_census[column].words > 0 ? Message::tr("it holds text") : whyNotNumbers(column));
        }
    }

private:
    std::string& name(Index column) const { return m_table.columns[column].name; }

    std::vector<Index> open() const
    {
        std::vector<Index> columns;
        for (Index column = 0; column < std::ssize(m_settled); ++column) {
            if (!m_settled[column])
                columns.push_back(column);
        }
        return columns;
    }

    void settle(Index column, ColumnRole role, Message whyIgnored = {})
    {
        m_settled[column] = true;
        m_table.columns[column].role = role;
        if (role == ColumnRole::Ignored)
            m_table.columns[column].whyIgnored = std::move(whyIgnored);
    }

    /// Whether all the model's inputs were found.
    bool settleByNames(const Dataset& model)
    {
        const auto settleAll = [&](const std::vector<std::string>& names, ColumnRole role) {
            const std::vector<Index> columns = columnsNamed(names, m_table.columns);
            for (std::size_t i = 0; i < columns.size(); ++i) {
                name(columns[i]) = names[i];
                if (!m_settled[columns[i]])
                    settle(columns[i], role);
            }
            return !columns.empty();
        };
        if (!settleAll(model.inputNames, ColumnRole::Input))
            return false;
        if (model.classNames.empty() && !m_table.labelColumn())
            settleAll(model.targetNames, ColumnRole::Target);
        return true;
    }

    /// Finds the model's answers, and with no names to go by, its inputs.
    void settleLikeModel(const Dataset& model, bool hasInputs, bool isForPrediction)
    {
        const auto numeric = [&] {
            std::vector<Index> columns = open();
            std::erase_if(columns, [&](Index column) { return !m_census[column].numeric(); });
            return columns;
        };
        const Index lacking = hasInputs ? 0 : model.inputs.cols();
        const Index spare = std::ssize(numeric()) - lacking;
        const bool hasOtherNames = !hasInputs && m_table.dialect.header && areOwnNames(model.inputNames);
        if (!m_table.labelColumn() && !model.classNames.empty()) {
            std::vector<Index> candidates = open();
            std::erase_if(candidates, [&](Index column) { return spare < 1 && m_census[column].numeric(); });
            const auto named = std::ranges::find_if(candidates, [&](Index i) { return namesClass(name(i)); });
            const auto column =
                named != candidates.end() ? *named : columnOfClasses(model.classNames, m_grid, candidates);
            if (column && (hasInputs || !hasOtherNames))
                settle(*column, ColumnRole::Class);
        } else if (!m_table.labelColumn() && !hasOtherNames && spare == model.targets.cols() &&
                   !(hasInputs && areOwnNames(model.targetNames))) {
            for (const std::vector<Index> columns = numeric();
                 const Index column : std::span(columns).last(spare))
                settle(column, ColumnRole::Target);
        }
        if (!isForPrediction)
            return;
        if (std::ssize(numeric()) == lacking) {
            for (const Index column : numeric())
                settle(column, ColumnRole::Input);
        }
        for (const Index column : hasInputs ? open() : std::vector<Index>())
            settle(column, ColumnRole::Ignored, Message::tr("the network does not use it"));
    }

    /// Whether every column that is left holds numbers of two values at most, as pixels do.
    bool holdsPatterns() const
    {
        return std::ranges::all_of(open(), [&](Index column) {
            return m_census[column].numeric() && !namesClass(name(column)) && distinctValues(column) <= 2;
        });
    }

    Index findColumn(const std::string& label) const
    {
        const auto& columns = m_table.columns;
        auto found = std::ranges::find(columns, label, &TableColumn::name);
        if (found == columns.end()) {
            found = std::ranges::find(columns, folded(trimmed(label)),
                                      [](const TableColumn& column) { return folded(column.name); });
        }
        if (found != columns.end())
            return found - columns.begin();
        const Cell number = readCell(label);
        if (number.isWhole() && number.value >= 1 && number.value <= static_cast<double>(columns.size()))
            return static_cast<Index>(number.value) - 1;

        constexpr std::size_t mostListed = 20;
        std::vector<Message> titles;
        for (std::size_t column = 0; column < std::min(columns.size(), mostListed); ++column)
            titles.push_back(columnTitle(columns, static_cast<Index>(column)));
        if (columns.size() > mostListed)
            titles.push_back(Message::verbatim("… %1").arg(columns.size()));
        throw Error(
            Message::tr("There is no column “%1”. The columns are %2.").arg(label).arg(joined(titles, ", ")));
    }

    /// Counts no further than one past the limit on classes.
    Index distinctValues(Index column) const
    {
        std::set<std::pair<double, std::string_view>> values;
        for (const Grid::Row& row : m_grid.rows) {
            const std::string_view text = m_grid.cell(row, column);
            if (const Cell cell = readCell(text); cell.kind != Cell::Kind::Missing)
                values.emplace(cell.value, cell.isNumber() ? std::string_view() : text);
            if (std::ssize(values) > tableLimits::classes)
                break;
        }
        return std::ssize(values);
    }

    bool repeats(Index column, Index distinct) const
    {
        return 2 * distinct <= m_census[column].filled() && distinct <= tableLimits::classes;
    }

    bool holdsSmallIntegers(Index column) const
    {
        constexpr double largestCode = 30;
        const Census& census = m_census[column];
        return census.numeric() && census.whole && census.largest <= largestCode;
    }

    bool holdsFewSmallIntegers(Index column) const
    {
        constexpr Index mostCodes = 12;
        const Census& census = m_census[column];
        if (!holdsSmallIntegers(column))
            return false;
        const Index distinct = distinctValues(column);
        // Codes from 0 or 1 up, or ±1, are recognisable even in a table too short for them to repeat much.
        const bool codes = census.largest <= static_cast<double>(distinct);
        if (codes && (census.largest <= 1 || (distinct <= 3 && distinct < m_rows)))
            return distinct >= 2;
        return distinct >= 2 && repeats(column, distinct) &&
               (distinct <= mostCodes || (codes && m_rows >= 100));
    }

    /// For a column known to be what is predicted.
    void settleLabel(Index column)
    {
        constexpr Index mostCodes = 100;
        const Census& census = m_census[column];
        bool classes = !census.numeric();
        if (!classes && census.whole) {
            const Index distinct = distinctValues(column);
            const bool saysClass = namesClass(name(column)) && folded(name(column)) != "target";
            classes = saysClass || distinct <= 2 || holdsFewSmallIntegers(column) ||
                      (distinct <= mostCodes && 10 * distinct <= m_rows &&
                       census.largest <= static_cast<double>(distinct)) ||
                      (distinct <= 10 && repeats(column, distinct));
        }
        settle(column, classes ? ColumnRole::Class : ColumnRole::Target);
    }

    /// Takes the endings that state a role off the names.
    std::map<Index, ColumnRole> takeStatedRoles()
    {
        std::map<Index, ColumnRole> roles;
        for (const Index column : open()) {
            const bool input = name(column).ends_with(inputEnding);
            if (input || name(column).ends_with(targetEnding)) {
                name(column).resize(name(column).size() - (input ? inputEnding : targetEnding).size());
                roles[column] = input ? ColumnRole::Input : ColumnRole::Target;
            }
        }
        return roles;
    }

    void ignoreByName(Index column)
    {
        const Census& census = m_census[column];
        const bool unnamedFirst = column == 0 && m_table.dialect.header && name(column).empty();
        if (name(column).ends_with(predictedEnding))
            settle(column, ColumnRole::Ignored, Message::tr("it holds predictions"));
        else if (namesIdentifier(name(column)) && census.whole)
            settle(column, ColumnRole::Ignored, Message::tr("it identifies the rows"));
        else if (census.numeric() && census.whole &&
                 (unnamedFirst ||
                  (namesRowNumber(name(column)) && census.rising && (column == 0 || census.counts))))
            settle(column, ColumnRole::Ignored, Message::tr("it numbers the rows"));
    }

    Message whyNotNumbers(Index column) const
    {
        return m_census[column].dates > 0 ? Message::tr("it holds dates")
                                          : Message::tr("its numbers have units or other signs attached");
    }

    void ignoreIfUnusable(Index column)
    {
        const Census& census = m_census[column];
        if (census.filled() == 0)
            settle(column, ColumnRole::Ignored, Message::tr("it is empty"));
        else if (census.missing > 2 * census.filled())
            settle(column, ColumnRole::Ignored, Message::tr("most of its cells are empty"));
        else if (census.numbers == 0 && census.dates + census.quantities > census.words)
            settle(column, ColumnRole::Ignored, whyNotNumbers(column));
    }

    /// A first column of 1, 2, 3 … may as well be the x of a short table or of a curve.
    void ignoreUnnamedRowNumbers()
    {
        constexpr Index fewestRows = 8;
        const std::vector<Index> columns = open();
        if (columns.empty())
            return;
        const Index first = columns.front();
        const Census& census = m_census[first];
        if (!census.counts || census.numbers != m_rows || m_rows < 3 || namesInput(name(first)) ||
            namesTime(name(first)))
            return;
        const Index numeric = std::ranges::count_if(columns, [&](Index i) { return m_census[i].numeric(); });
        const Index others = std::ssize(columns) - 1 + (m_table.labelColumn() ? 1 : 0);
        if (m_rows >= fewestRows && numeric >= 3) {
            settle(first, ColumnRole::Ignored, Message::tr("it numbers the rows"));
        } else if (others >= 2) {
            m_table.remarks.push_back(
                Message::tr("Column %1 is used as an input. If it only numbers the rows, leave it out.")
                    .arg(columnTitle(m_table.columns, first)));
        }
    }

    std::optional<Index> likeliestLabel() const
    {
        std::vector<Index> columns = open();
        const auto named = std::find_if(columns.rbegin(), columns.rend(), [&](Index column) {
            return namesClass(name(column)) &&
                   (m_census[column].numeric() || distinctValues(column) <= tableLimits::classes);
        });
        if (named != columns.rend())
            return *named;

        // Text at either end, passing over what cannot be a class, such as names and remarks.
        constexpr Index tinyTable = 12;
        std::optional<Index> lastResort;
        for (const bool fromEnd : {true, false}) {
            while (!columns.empty()) {
                const Index column = fromEnd ? columns.back() : columns.front();
                if (m_census[column].numeric())
                    break;
                const Index distinct = distinctValues(column);
                if (distinct >= 2 && repeats(column, distinct))
                    return column;
                if (!lastResort && (distinct == 1 || m_rows <= tinyTable))
                    lastResort = column;
                columns.erase(fromEnd ? columns.end() - 1 : columns.begin());
            }
        }
        const auto couldBeCodes = [&](Index column) {
            return !namesInput(name(column)) && holdsFewSmallIntegers(column);
        };
        if (columns.size() >= 2 && couldBeCodes(columns.back()))
            return columns.back();
        // A first column of codes must stand out from the rest, or it is one input among its like.
        const Index alike =
            std::ranges::count_if(columns, [&](Index column) { return holdsSmallIntegers(column); });
        if (!columns.empty() && 2 * alike < std::ssize(columns) && couldBeCodes(columns[0]) &&
            repeats(columns[0], distinctValues(columns[0])))
            return columns[0];
        return lastResort;
    }

    void guessLabel()
    {
        const std::optional<Index> column = likeliestLabel();
        if (!column)
            return;
        if (namesClass(name(*column))) {
            settleLabel(*column);
            return;
        }
        settle(*column, ColumnRole::Class);
        if (m_census[*column].numeric()) {
            m_table.remarks.push_back(
                Message::tr("Column %1 is taken as the class, as it holds a few small whole numbers.")
                    .arg(columnTitle(m_table.columns, *column)));
        }
    }

    const Grid& m_grid;
    const std::vector<Census>& m_census;
    Table& m_table;
    Index m_rows;
    std::vector<bool> m_settled;
};
} // namespace

void assignRoles(const Grid& grid, const std::vector<Census>& census, const TableOptions& options,
                 Table& table)
{
    RoleChooser(grid, census, table).choose(options);

    constexpr Index mostRemarks = 12;
    Index ignored = 0;
    for (Index index = 0; index < std::ssize(census); ++index) {
        const TableColumn& column = table.columns[index];
        const bool blank = column.name.empty() && census[index].filled() == 0;
        if (column.role == ColumnRole::Ignored && !blank && ++ignored <= mostRemarks) {
            table.remarks.push_back(Message::tr("Column %1 is ignored: %2.")
                                        .arg(columnTitle(table.columns, index))
                                        .arg(column.whyIgnored));
        }
    }
    if (ignored > mostRemarks)
        table.remarks.push_back(Message::tr("Ignored %n more column(s).", nullptr, ignored - mostRemarks));
}

} // namespace nc::table
