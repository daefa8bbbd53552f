#pragma once

#include "core/learning/state.h"

#include <QAbstractTableModel>

namespace nc {

class Session;

/// One link's S×R matrix, with the biases of its target layer as a last column. An empty cell is no wire.
class WeightModel : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit WeightModel(Session& session, QObject* parent = nullptr);

    /// −1 once the link is gone.
    int link() const { return m_link; }
    void setLink(int link);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    /// Writes a spreadsheet's block of cells from a corner, as one edit; a single value fills all the cells
    /// given. If a value is no number, or the block does not fit, the user is told and nothing changes.
    bool write(const QRect& cells, const QString& text);

private:
    void refresh();
    const Network& network() const { return m_state->network(); }
    WeightId idAt(int row, int column) const;

    Session& m_session;
    std::shared_ptr<const State> m_state;
    int m_link = -1;
    double m_largest = 1;
};

} // namespace nc
