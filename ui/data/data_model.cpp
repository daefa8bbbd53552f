#include "ui/data/data_model.h"

#include "core/base/numbers.h"
#include "ui/data/data_commands.h"
#include "ui/figures/parts/plane.h"
#include "ui/session/session.h"
#include "ui/text/markup.h"
#include "ui/text/translate.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/cells.h"

namespace nc {

DataModel::DataModel(Session& session, QObject* parent)
    : QAbstractTableModel(parent), m_session(session), m_snapshot(session.scene().snapshot),
      m_columns(columnsOf(*m_snapshot))
{
}

std::vector<DataModel::Column> DataModel::columnsOf(const Snapshot& snapshot)
{
    const Dataset& dataset = snapshot.data().dataset();
    const Evaluation& evaluation = *snapshot.evaluation;
    std::vector<Column> columns;
    columns.reserve(dataset.inputs.cols());
    for (Index j = 0; j < dataset.inputs.cols(); ++j)
        columns.push_back({Column::Input, j});
    if (!dataset.classNames.empty()) {
        columns.push_back({Column::Class});
        if (!evaluation.predicted.empty())
            columns.push_back({Column::Answer});
    }
    if (!evaluation.winners.empty())
        columns.push_back({Column::Winner});
    const bool showsOutputs = evaluation.winners.empty() || dataset.targets.cols() > 0;
    const Index outputs = showsOutputs ? evaluation.outputs.cols() : 0;
    for (Index j = 0; j < std::max(dataset.targets.cols(), outputs); ++j) {
        if (j < dataset.targets.cols())
            columns.push_back({Column::Target, j});
        if (j < outputs)
            columns.push_back({Column::Output, j});
    }
    return columns;
}

void DataModel::refresh()
{
    const std::shared_ptr<const Snapshot>& now = m_session.scene().snapshot;
    std::vector<Column> columns = columnsOf(*now);
    const bool reshapes = columns != m_columns || now->data().size() != rowCount();
    if (reshapes)
        beginResetModel();
    m_snapshot = now;
    m_columns = std::move(columns);
    if (reshapes)
        endResetModel();
}

int DataModel::presentedRow() const
{
    const Trace* next = m_session.scene().pending();
    return next ? static_cast<int>(next->sample) : -1;
}

QString DataModel::titleOf(Column column) const
{
    const Dataset& dataset = m_snapshot->data().dataset();
    const auto numbered = [&](const QString& letter, Index count) {
        return count == 1 ? letter : markupToPlain(QString("$%1_{%2}$").arg(letter).arg(column.index + 1));
    };
    switch (column.kind) {
    case Column::Input:
        return markupToPlain(columnLabel(dataset, column.index));
    case Column::Class:
        return tr("Class");
    case Column::Target:
        if (column.index < std::ssize(dataset.targetNames) && !dataset.targetNames[column.index].empty())
            return QString::fromStdString(dataset.targetNames[column.index]);
        return tr("Target %1").arg(numbered("d", dataset.targets.cols()));
    case Column::Output:
        return tr("Output %1").arg(numbered("y", m_snapshot->evaluation->outputs.cols()));
    case Column::Answer:
        return tr("Answer");
    case Column::Winner:
        return tr("Winner");
    }
    return {};
}

double DataModel::numberAt(int row, Column column) const
{
    const Dataset& dataset = m_snapshot->data().dataset();
    if (column.kind == Column::Output)
        return m_snapshot->data().inOwnUnits(m_snapshot->evaluation->outputs.row(row))(0, column.index);
    return (column.kind == Column::Input ? dataset.inputs : dataset.targets)(row, column.index);
}

QString DataModel::textAt(int row, Column column) const
{
    const Samples& samples = m_snapshot->data();
    const Evaluation& evaluation = *m_snapshot->evaluation;
    if (column.kind == Column::Winner)
        return QString::number(evaluation.winners[row] + 1);
    if (column.kind != Column::Class && column.kind != Column::Answer)
        return rounded(numberAt(row, column), column.kind == Column::Output ? 4 : 6);
    const int label = column.kind == Column::Class ? samples.labels()[row] : evaluation.predicted[row];
    return label < 0 ? tr("none") : QString::fromStdString(samples.classNames()[label]);
}

QVariant DataModel::data(const QModelIndex& cell, int role) const
{
    const Samples& samples = m_snapshot->data();
    const int row = cell.row();
    const Column column = m_columns[cell.column()];
    const std::vector<int>& predicted = m_snapshot->evaluation->predicted;
    const bool isWrong = (column.kind == Column::Output || column.kind == Column::Answer) &&
                         !predicted.empty() && predicted[row] != samples.labels()[row];
    switch (role) {
    case Qt::DisplayRole:
        return QString(textAt(row, column) + (isWrong && column.kind == Column::Answer ? " ×" : ""));
    case Qt::EditRole:
        if (column.kind == Column::Class)
            return samples.labels()[row];
        return flags(cell) & Qt::ItemIsEditable ? QString::fromStdString(exactNumber(numberAt(row, column)))
                                                : QString();
    case exactRole:
        if (column.kind == Column::Class || column.kind == Column::Answer || column.kind == Column::Winner)
            return textAt(row, column);
        return numberAt(row, column);
    case Qt::TextAlignmentRole:
        return Qt::AlignCenter;
    case Qt::ForegroundRole:
        return isWrong ? theme().alarm : flags(cell) & Qt::ItemIsEditable ? theme().ink : theme().muted;
    case Qt::BackgroundRole:
        return row == presentedRow() ? theme()(Colour(Colour::Accent).pale(0.2)) : QVariant();
    case choicesRole: {
        if (column.kind != Column::Class)
            return {};
        QStringList names;
        for (const std::string& name : samples.classNames())
            names << QString::fromStdString(name);
        return names;
    }
    default:
        return {};
    }
}

QVariant DataModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || section < 0)
        return {};
    if (orientation == Qt::Horizontal)
        return section < columnCount() ? titleOf(m_columns[section]) : QString();
    const bool isTest = std::ranges::binary_search(m_snapshot->data().testRows(), section);
    return isTest ? tr("test %1").arg(section + 1) : QString::number(section + 1);
}

Qt::ItemFlags DataModel::flags(const QModelIndex& cell) const
{
    if (!cell.isValid())
        return {};
    const Column::Kind kind = m_columns[cell.column()].kind;
    // The targets of named classes follow from the class.
    const bool isEditable = kind == Column::Input || kind == Column::Class ||
                            (kind == Column::Target && m_snapshot->data().dataset().classNames.empty());
    return Qt::ItemIsEnabled | Qt::ItemIsSelectable | (isEditable ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool DataModel::setData(const QModelIndex& cell, const QVariant& value, int /*role*/)
{
    if (!(flags(cell) & Qt::ItemIsEditable) || value == data(cell, Qt::EditRole))
        return false;
    const Column column = m_columns[cell.column()];
    const int row = cell.row();
    const std::shared_ptr<const Snapshot> shown = m_snapshot;
    return editSamples(m_session, tr("Edit a cell"), [&](const Samples& samples) {
        if (&samples != &shown->data())
            throw Error(Message::tr("The data changed meanwhile. Type the value again."));
        Dataset dataset = samples.dataset();
        if (column.kind == Column::Class) {
            dataset.labels[row] = value.toInt();
            if (samples.hasTargets())
                dataset.targets.row(row) = samples.codes().row(value.toInt());
            return dataset;
        }
        const std::string text = value.toString().toStdString();
        const std::optional<double> number = typedNumber(text);
        if (!number)
            throw Error(Message::tr("“%1” is not a number, so the cell keeps its value.").arg(text));
        (column.kind == Column::Input ? dataset.inputs : dataset.targets)(row, column.index) = *number;
        return dataset;
    });
}

} // namespace nc
