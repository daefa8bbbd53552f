#include "core/table/csv_writer.h"

#include "core/base/numbers.h"
#include "core/table/roles.h"

#include <csv.h>

#include <cmath>

namespace nc {

namespace {
std::string textField(std::string_view text)
{
    std::string safe = table::guarded(text);
    // Quotes keep a cell whole whichever separator the reader expects, and keep it from starting a comment.
    if (safe.find_first_of(",;|\t\"\r\n#%/") == std::string::npos)
        return safe;
    std::string field(2 * safe.size() + 2, '\0');
    field.resize(csv_write(field.data(), field.size(), safe.data(), safe.size()));
    return field;
}

std::string nameOrNumbered(const std::vector<std::string>& names, Index column, const std::string& letter)
{
    return column < std::ssize(names) && !names[column].empty() ? names[column]
                                                                : letter + std::to_string(column + 1);
}

class CsvWriter {
public:
    CsvWriter(const Dataset& dataset, const CsvPredictions& predictions)
        : m_dataset(dataset), m_predictions(predictions), m_targets(hasClasses() ? 0 : dataset.targets.cols())
    {
        for (const std::string& name : dataset.classNames)
            m_classFields.push_back(textField(name));
    }

    std::string header(std::string_view inputEnding) const
    {
        std::string line = "\ufeff";
        const auto add = [&](const std::string& name, std::string_view ending) {
            line += textField(name + std::string(ending)) + ',';
        };
        for (Index column = 0; column < m_dataset.inputs.cols(); ++column)
            add(nameOrNumbered(m_dataset.inputNames, column, "x"), inputEnding);
        for (Index column = 0; column < m_targets; ++column)
            add(nameOrNumbered(m_dataset.targetNames, column, "y"), table::targetEnding);
        if (hasClasses())
            add("class", "");
        for (Index column = 0; column < m_predictions.outputs.cols(); ++column)
            add(nameOrNumbered(m_dataset.targetNames, column, "y"), table::predictedEnding);
        if (!m_predictions.labels.empty())
            add("class", table::predictedEnding);
        line.back() = '\n';
        return line;
    }

    std::string rows() const
    {
        std::string text;
        for (Index row = 0; row < m_dataset.inputs.rows() && m_dataset.inputs.cols() > 0; ++row) {
            const auto addNumbers = [&](const Matrix& matrix, Index columns) {
                for (Index column = 0; column < columns; ++column)
                    text += std::isfinite(matrix(row, column)) ? exactNumber(matrix(row, column)) + ',' : ",";
            };
            const auto addClass = [&](const std::vector<int>& labels) {
                text += labels[row] >= 0 ? m_classFields.at(labels[row]) + ',' : ",";
            };
            addNumbers(m_dataset.inputs, m_dataset.inputs.cols());
            addNumbers(m_dataset.targets, m_targets);
            if (hasClasses())
                addClass(m_dataset.labels);
            addNumbers(m_predictions.outputs, m_predictions.outputs.cols());
            if (!m_predictions.labels.empty())
                addClass(m_predictions.labels);
            text.back() = '\n';
        }
        return text;
    }

private:
    bool hasClasses() const { return !m_dataset.classNames.empty(); }

    const Dataset& m_dataset;
    const CsvPredictions& m_predictions;
    Index m_targets;
    std::vector<std::string> m_classFields;
};
} // namespace

std::string writeCsv(const Dataset& dataset, const CsvPredictions& predictions)
{
    const Index rows = dataset.inputs.rows();
    if ((predictions.outputs.cols() > 0 && predictions.outputs.rows() != rows) ||
        (!predictions.labels.empty() && std::ssize(predictions.labels) != rows))
        throw Error(Message::tr("The predictions do not match the data's %n row(s).", nullptr, rows));
    const CsvWriter writer(dataset, predictions);
    const std::string body = writer.rows();

    // An input that looks like a class or a row number needs its role stated, as does one named by a number.
    // Stating one may put the next under suspicion, so if any is stated, all are.
    std::string text = writer.header("") + body;
    const Table reread = previewTable(text);
    if (reread.fault || (reread.dialect.header && identical(reread.dataset.inputs, dataset.inputs)))
        return text;
    return writer.header(table::inputEnding) + body;
}

} // namespace nc
