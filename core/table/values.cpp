#include "core/table/values.h"

#include "core/base/numbers.h"
#include "core/table/roles.h"

#include <algorithm>
#include <cmath>

namespace nc::table {

namespace {
char otherMark(char mark)
{
    return mark == '.' ? ',' : '.';
}

/// Reads numbers by what their column, and failing that the table, shows about points and commas.
class NumberReader {
public:
    NumberReader(const Grid& grid, const std::vector<Census>& census, std::optional<char> chosenMark,
                 const std::vector<TableColumn>& columns)
        : m_grid(grid), m_census(census), m_chosenMark(chosenMark)
    {
        for (std::size_t column = 0; column < columns.size(); ++column) {
            for (const char mark : {'.', ','}) {
                if (columns[column].role != ColumnRole::Ignored && census[column].decimalMarks.has(mark))
                    m_decimalMarks.add(mark);
                if (columns[column].role != ColumnRole::Ignored && census[column].groupMarks.has(mark))
                    m_groupMarks.add(mark);
            }
        }
    }

    char decimalMark() const
    {
        return m_chosenMark.value_or(m_decimalMarks.comma || m_readComma ? ',' : '.');
    }
    bool mixesMarks() const { return m_decimalMarks.point && m_decimalMarks.comma; }

    double read(const Grid::Row& row, Index column, const Cell& cell)
    {
        const auto fault = [&](Message cause) {
            return Fault(row.line, column + 1, std::move(cause).arg(excerpt(m_grid.cell(row, column))));
        };
        if (cell.kind == Cell::Kind::Missing)
            return notANumber;
        if (cell.kind == Cell::Kind::Date) {
            throw fault(
                Message::tr("“%1” is a date, which a spreadsheet may have made out of a number. Type the "
                            "number again, or leave the column out."));
        }
        if (!cell.isNumber())
            throw fault(Message::tr("“%1” is not a number. Correct it, or leave the column out."));
        if (!cell.ambiguous) {
            if (m_chosenMark &&
                (cell.decimalMark == otherMark(*m_chosenMark) || cell.groupMark == m_chosenMark))
                throw fault(Message::tr("“%1” is not a number with the chosen decimal mark."));
            return cell.value;
        }
        const std::optional<bool> decimal = isDecimal(cell.decimalMark, m_census[column]);
        if (!decimal) {
            throw fault(
                Message::tr("“%1” is ambiguous: its mark may start the decimals or group thousands. Choose "
                            "the decimal mark, or write the numbers without grouping."));
        }
        m_readComma |= *decimal == (cell.decimalMark == ',');
        return *decimal ? cell.value : std::round(cell.value * 1000);
    }

private:
    /// Whether the mark in a number like 1,234 is decimal; nothing if the table leaves it open.
    std::optional<bool> isDecimal(char mark, const Census& column) const
    {
        if (m_chosenMark)
            return mark == m_chosenMark;
        if (column.decimalMarks.has(mark))
            return true;
        if (m_groupMarks.has(mark) && !m_decimalMarks.has(mark))
            return false;
        if (column.decimalMarks.has(otherMark(mark)))
            return std::nullopt;
        if (m_decimalMarks.has(mark))
            return true;
        if (m_decimalMarks.has(otherMark(mark)))
            return std::nullopt;
        // With no other evidence, go by custom: semicolons come with decimal commas.
        const bool semicolons = m_grid.separator() == ';';
        if (mark == '.' ? !semicolons || !column.hundreds : semicolons && !column.hundreds)
            return true;
        return std::nullopt;
    }

    const Grid& m_grid;
    const std::vector<Census>& m_census;
    std::optional<char> m_chosenMark;
    Marks m_decimalMarks;
    Marks m_groupMarks;
    bool m_readComma = false;
};

/// Gathers the class column, and numbers its classes in sorted order.
class ClassReader {
public:
    void add(const Grid::Row& row, Index column, std::string_view text, const Cell& cell)
    {
        if (cell.kind == Cell::Kind::Missing) {
            m_labels.push_back(-1);
            return;
        }
        m_labels.push_back(
            m_indices.try_emplace(classNameOf(text, cell), static_cast<int>(m_indices.size())).first->second);
        if (std::ssize(m_indices) > tableLimits::classes) {
            throw Fault(row.line, column + 1,
                        Message::tr("the column has more than %1 classes, which is the limit. Choose another "
                                    "column as the class.")
                            .arg(tableLimits::classes));
        }
    }

    void finish(Dataset& dataset, std::vector<Message>& remarks)
    {
        std::vector<std::string>& names = dataset.classNames;
        for (const auto& [name, index] : m_indices)
            names.push_back(name);
        if (std::ranges::all_of(names, [](const std::string& name) { return readCell(name).isNumber(); }))
            std::ranges::stable_sort(names, {}, [](const std::string& name) { return readCell(name).value; });

        std::vector<int> ranks(names.size());
        std::map<std::string, std::string> spellings;
        for (int rank = 0; rank < std::ssize(names); ++rank) {
            ranks[m_indices[names[rank]]] = rank;
            std::string key = folded(names[rank]);
            if (key.ends_with('.'))
                key.pop_back();
            if (const auto [other, isNew] = spellings.try_emplace(key, names[rank]); !isNew) {
                remarks.push_back(Message::tr("“%1” and “%2” are spelt differently, so they are two classes.")
                                      .arg(excerpt(other->second))
                                      .arg(excerpt(names[rank])));
            }
        }
        for (int& label : m_labels)
            label = label < 0 ? label : ranks[label];
        dataset.labels = std::move(m_labels);
    }

private:
    std::map<std::string, int> m_indices;
    std::vector<int> m_labels;
};

std::vector<Index> columnsWith(const Table& table, ColumnRole role)
{
    std::vector<Index> indices;
    for (Index column = 0; column < std::ssize(table.columns); ++column) {
        if (table.columns[column].role == role)
            indices.push_back(column);
    }
    return indices;
}

std::vector<std::string> namesOfColumns(const Table& table, const std::vector<Index>& columns,
                                        const std::string& letter)
{
    std::vector<std::string> names;
    for (const Index column : columns) {
        const std::string& name = table.columns[column].name;
        names.push_back(name.empty() ? letter + std::to_string(names.size() + 1) : name);
    }
    return names;
}

void checkRowShape(const Grid& grid, const Grid::Row& row, Index columns)
{
    if (row.unclosedQuote)
        throw Fault(row.line, row.size,
                    Message::tr("a quote opens here and is not closed. Close it or remove it."));
    for (Index column = columns; column < row.size; ++column) {
        if (!grid.cell(row, column).empty()) {
            throw Fault(
                row.line, column + 1,
                Message::tr("“%1” lies beyond the table's %n column(s). Look for a stray separator in "
                            "this line.",
                            nullptr, columns)
                    .arg(excerpt(grid.cell(row, column))));
        }
    }
}

void noteOrigins(const Grid& grid, Table& table)
{
    std::vector<Index> columns = columnsWith(table, ColumnRole::Ignored);
    std::erase_if(columns,
                  [&](Index column) { return table.columns[column].name.ends_with(predictedEnding); });
    columns.resize(std::min(columns.size(), RowOrigins::mostColumns));
    table.origins.hasGaps = !table.skippedLines.empty();
    for (const Index column : columns) {
        const std::string& name = table.columns[column].name;
        table.origins.names.push_back(name.empty() ? '#' + std::to_string(column + 1) : name);
    }
    for (const Grid::Row& row : grid.rows) {
        if (std::ranges::binary_search(table.skippedLines, row.line))
            continue;
        TableRow& origin = table.origins.rows.emplace_back(TableRow{row.line, {}});
        for (const Index column : columns)
            origin.cells.emplace_back(grid.cell(row, column));
    }
}

void remarkOnRows(const Grid& grid, Table& table)
{
    if (!table.skippedLines.empty()) {
        table.remarks.push_back(Message::tr("Skipped %n row(s) with a missing cell, on line(s) %1.", nullptr,
                                            std::ssize(table.skippedLines))
                                    .arg(listOfLines(table.skippedLines)));
    }
    if (!grid.multilineRows.empty()) {
        table.remarks.push_back(Message::tr("A quoted cell runs on past the end of %n line(s): %1.", nullptr,
                                            std::ssize(grid.multilineRows))
                                    .arg(listOfLines(grid.multilineRows)));
    }
}
} // namespace

void readValues(const Grid& grid, const std::vector<Census>& census, const TableOptions& options,
                Table& table)
{
    NumberReader numbers(grid, census, options.decimalMark, table.columns);
    table.dialect.decimalMark = numbers.decimalMark();
    const Index rows = std::ssize(grid.rows);
    const Index columns = std::ssize(table.columns);
    const std::vector<Index> inputs = columnsWith(table, ColumnRole::Input);
    const std::vector<Index> targets = columnsWith(table, ColumnRole::Target);
    const std::vector<Index> classes = columnsWith(table, ColumnRole::Class);
    if (inputs.empty()) {
        table.remarks.insert(table.remarks.begin(),
                             Message::tr("The table has no column of numbers to use as an input."));
        throw Error(joined(table.remarks, " "));
    }
    if (classes.size() + (targets.empty() ? 0 : 1) > 1)
        throw Error(Message::tr("Choose one class column or any number of numeric targets, but not both."));

    Dataset dataset;
    dataset.inputs.resize(rows, std::ssize(inputs));
    dataset.targets.resize(rows, std::ssize(targets));
    ClassReader labels;
    const ReadingProgress progress{&options, 0.7, 1};
    std::vector<Cell> cells(columns);
    Index kept = 0;
    for (Index index = 0; index < rows; ++index) {
        progress.reportRow(index, rows, columns);
        const Grid::Row& row = grid.rows[index];
        checkRowShape(grid, row, columns);
        // Between spaces a missing cell leaves no trace, so those after it would land in the wrong columns.
        bool complete = grid.separator() != ' ' || row.size >= columns;
        for (Index column = 0; column < columns && complete; ++column) {
            if (table.columns[column].role != ColumnRole::Ignored) {
                cells[column] = readCell(grid.cell(row, column));
                complete = cells[column].kind != Cell::Kind::Missing ||
                           (options.isForPrediction && table.columns[column].role != ColumnRole::Input);
            }
        }
        if (!complete) {
            table.skippedLines.push_back(row.line);
            continue;
        }
        for (Index i = 0; i < std::ssize(inputs); ++i)
            dataset.inputs(kept, i) = numbers.read(row, inputs[i], cells[inputs[i]]);
        for (Index i = 0; i < std::ssize(targets); ++i)
            dataset.targets(kept, i) = numbers.read(row, targets[i], cells[targets[i]]);
        for (const Index column : classes)
            labels.add(row, column, grid.cell(row, column), cells[column]);
        ++kept;
    }
    if (kept == 0)
        throw Error(
            Message::tr("Every row lacks a cell in some column in use. Leave out the columns with gaps."));

    dataset.inputs.conservativeResize(kept, Eigen::NoChange);
    dataset.targets.conservativeResize(kept, Eigen::NoChange);
    dataset.inputNames = namesOfColumns(table, inputs, "x");
    dataset.targetNames = namesOfColumns(table, targets, "y");
    labels.finish(dataset, table.remarks);
    table.dialect.decimalMark = numbers.decimalMark();
    if (numbers.mixesMarks())
        table.remarks.push_back(Message::tr("Both points and commas are read as decimal marks."));
    remarkOnRows(grid, table);
    if (options.isForPrediction)
        noteOrigins(grid, table);
    progress.report(rows, rows);
    table.dataset = std::move(dataset);
}

} // namespace nc::table
