#include "ui/editor/weight_model.h"

#include "core/base/numbers.h"
#include "ui/diagram/diagram_painter.h"
#include "ui/diagram/neurons.h"
#include "ui/session/session.h"
#include "ui/text/markup.h"
#include "ui/text/translate.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/cells.h"

namespace nc {

WeightModel::WeightModel(Session& session, QObject* parent)
    : QAbstractTableModel(parent), m_session(session), m_state(session.scene().snapshot->state)
{
    connect(&session, &Session::sceneChanged, this, &WeightModel::refresh);
}

void WeightModel::setLink(int link)
{
    beginResetModel();
    m_state = m_session.scene().snapshot->state;
    m_link = link < network().linkCount() ? link : network().linkCount() - 1;
    m_largest = m_link < 0 ? 1 : std::max(1e-9, network().links[m_link].weights.cwiseAbs().maxCoeff());
    endResetModel();
}

void WeightModel::refresh()
{
    const auto& state = m_session.scene().snapshot->state;
    if (state == m_state)
        return;
    if (m_link < 0 || !state->network().hasShapeOf(network())) {
        setLink(std::max(m_link, 0));
        return;
    }
    m_state = state;
    m_largest = std::max(1e-9, network().links[m_link].weights.cwiseAbs().maxCoeff());
    emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

int WeightModel::rowCount(const QModelIndex& parent) const
{
    return m_link < 0 || parent.isValid() ? 0 : static_cast<int>(network().links[m_link].weights.rows());
}

int WeightModel::columnCount(const QModelIndex& parent) const
{
    if (m_link < 0 || parent.isValid())
        return 0;
    const Link& link = network().links[m_link];
    return static_cast<int>(link.weights.cols()) + (network().layers[link.to].hasBias() ? 1 : 0);
}

WeightId WeightModel::idAt(int row, int column) const
{
    const Link& link = network().links[m_link];
    return column < link.weights.cols() ? WeightId{{link.to, row}, m_link, column} : WeightId{{link.to, row}};
}

QVariant WeightModel::data(const QModelIndex& index, int role) const
{
    const WeightId id = idAt(index.row(), index.column());
    const bool isThere = network().contains(id);
    const double weight = network().weight(id);
    switch (role) {
    case Qt::DisplayRole:
        return isThere ? rounded(weight) : QString();
    case Qt::EditRole:
        return isThere ? QString::fromStdString(exactNumber(weight)) : QString();
    case exactRole:
        return isThere ? weight : QVariant();
    case Qt::BackgroundRole:
        return isThere ? theme()(Colour::ofValue(weight / m_largest).pale(0.55)) : theme().window;
    case Qt::TextAlignmentRole:
        return Qt::AlignCenter;
    default:
        return {};
    }
}

QVariant WeightModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || m_link < 0)
        return {};
    const Link& link = network().links[m_link];
    if (orientation == Qt::Horizontal && section == link.weights.cols())
        return tr("bias");
    return markupToPlain(
        neuronLabel(network(), {orientation == Qt::Horizontal ? link.from : link.to, section}));
}

Qt::ItemFlags WeightModel::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index) | Qt::ItemIsEditable;
}

bool WeightModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    return role == Qt::EditRole && write({index.column(), index.row(), 1, 1}, value.toString());
}

bool WeightModel::write(const QRect& cells, const QString& text)
{
    QStringList lines = QString(text).remove('\r').split('\n');
    if (lines.size() > 1 && lines.last().isEmpty())
        lines.removeLast();
    const auto put = [this](Network& changed, int row, int column, const QString& cell) {
        if (row >= rowCount() || column >= columnCount())
            throw Error(Message::tr("These values do not fit: the table has %1 rows and %2 columns.")
                            .arg(rowCount())
                            .arg(columnCount()));
        const std::optional<double> value = typedNumber(cell.toStdString());
        if (!value && !cell.trimmed().isEmpty())
            throw Error(Message::tr("“%1”, for row %2 and column %3, is not a number.")
                            .arg(cell.left(30).toStdString())
                            .arg(row + 1)
                            .arg(column + 1));
        const WeightId id = idAt(row, column);
        if (!id.isBias() && changed.links[m_link].has(row, column) != value.has_value())
            changed.links[m_link].setPresent(row, column, value.has_value());
        changed.weight(id) = value.value_or(0);
    };
    return m_session.edit(tr("Change weights"), [&](Draft& draft) {
        if (m_link < 0 || !draft.setup.network.hasShapeOf(network()))
            return;
        const bool fills = lines.size() == 1 && !lines.first().contains('\t');
        for (int i = 0; i < (fills ? cells.height() : lines.size()); ++i) {
            const QStringList values =
                fills ? QStringList(cells.width(), lines.first()) : lines[i].split('\t');
            for (int j = 0; j < values.size(); ++j)
                put(draft.setup.network, cells.top() + i, cells.left() + j, values[j]);
        }
    });
}

} // namespace nc
