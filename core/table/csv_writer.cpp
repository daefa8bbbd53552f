#include "core/table/csv_writer.h"

#include "core/table/roles.h"
#include "core/table/sheet.h"

namespace nc {

namespace {
std::string nameOrNumbered(const std::vector<std::string>& names, Index column, const std::string& letter)
{
    return column < std::ssize(names) && !names[column].empty() ? names[column]
                                                                : letter + std::to_string(column + 1);
}

Index numericTargets(const Dataset& dataset)
{
    return dataset.classNames.empty() ? dataset.targets.cols() : 0;
}

std::string csvHeader(const Dataset& dataset, const CsvPredictions& predictions, char decimalMark,
                      std::string_view inputEnding)
{
    SheetWriter sheet = SheetWriter::csv(decimalMark);
    const auto add = [&](const std::string& name, std::string_view ending) {
        sheet.text(name + std::string(ending));
    };
    const RowOrigins& origins = predictions.origins;
    if (origins.hasGaps)
        add("line", "");
    for (const std::string& name : origins.names)
        add(name, "");
    for (Index column = 0; column < dataset.inputs.cols(); ++column)
        add(nameOrNumbered(dataset.inputNames, column, "x"), inputEnding);
    for (Index column = 0; column < numericTargets(dataset); ++column)
        add(nameOrNumbered(dataset.targetNames, column, "y"), table::targetEnding);
    if (!dataset.labels.empty())
        add("class", "");
    for (Index column = 0; column < predictions.outputs.cols(); ++column)
        add(nameOrNumbered(dataset.targetNames, column, "y"), table::predictedEnding);
    if (!predictions.labels.empty())
        add("class", table::predictedEnding);
    if (!predictions.winners.empty())
        add("winner", table::predictedEnding);
    sheet.endRow();
    return std::string(byteOrderMark) + sheet.written();
}

std::string csvRows(const Dataset& dataset, const CsvPredictions& predictions, char decimalMark)
{
    SheetWriter sheet = SheetWriter::csv(decimalMark);
    for (Index row = 0; row < dataset.inputs.rows() && dataset.inputs.cols() > 0; ++row) {
        const auto addNumbers = [&](const Matrix& matrix, Index columns) {
            for (Index column = 0; column < columns; ++column)
                sheet.number(matrix(row, column));
        };
        const auto addClass = [&](const std::vector<int>& labels) {
            if (!labels.empty())
                labels[row] < 0 ? sheet.number(notANumber) : sheet.text(dataset.classNames.at(labels[row]));
        };
        if (const RowOrigins& origins = predictions.origins; !origins.rows.empty()) {
            if (origins.hasGaps)
                sheet.number(static_cast<double>(origins.rows[row].line));
            for (const std::string& cell : origins.rows[row].cells)
                sheet.text(cell);
        }
        addNumbers(dataset.inputs, dataset.inputs.cols());
        addNumbers(dataset.targets, numericTargets(dataset));
        addClass(dataset.labels);
        addNumbers(predictions.outputs, predictions.outputs.cols());
        addClass(predictions.labels);
        if (!predictions.winners.empty())
            sheet.number(predictions.winners[row] + 1);
        sheet.endRow();
    }
    return sheet.written();
}
} // namespace

std::string writeCsv(const Dataset& dataset, const CsvPredictions& predictions, char decimalMark)
{
    const Index rows = dataset.inputs.rows();
    if ((predictions.outputs.cols() > 0 && predictions.outputs.rows() != rows) ||
        (!predictions.labels.empty() && std::ssize(predictions.labels) != rows))
        throw Error(Message::tr("The predictions do not match the data's %n row(s).", nullptr, rows));
    const std::string body = csvRows(dataset, predictions, decimalMark);

    // An input that looks like a class or a row number needs its role stated, as does one named by a number.
    // Stating one may put the next under suspicion, so if any is stated, all are.
    std::string text = csvHeader(dataset, predictions, decimalMark, "") + body;
    const Table reread = previewTable(text);
    if (reread.fault || (reread.dialect.header && identical(reread.dataset.inputs, dataset.inputs)))
        return text;
    return csvHeader(dataset, predictions, decimalMark, table::inputEnding) + body;
}

} // namespace nc
