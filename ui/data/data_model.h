#pragma once

#include "core/training/snapshot.h"

#include <QAbstractTableModel>

namespace nc {

class Session;

/// The samples on screen, with the network's answers beside them. It copies nothing.
class DataModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// For a cell that holds a class: the names to choose from. Its edit value is an index into them.
    static constexpr int choicesRole = Qt::UserRole;

    DataModel(Session& session, QObject* parent);

    /// Follows the session's scene. Only a change of shape is announced, since announcing new values would
    /// overwrite what is being typed; a view repaints itself instead.
    void refresh();
    /// The row that the next step presents, or −1.
    int presentedRow() const;

    int rowCount(const QModelIndex& = {}) const override
    {
        return static_cast<int>(m_snapshot->data().size());
    }
    int columnCount(const QModelIndex& = {}) const override { return static_cast<int>(m_columns.size()); }
    QVariant data(const QModelIndex& cell, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& cell) const override;
    bool setData(const QModelIndex& cell, const QVariant& value, int role) override;

private:
    struct Column {
        enum Kind { Input, Class, Target, Output, Answer, Winner };
        Kind kind = Input;
        Index index = 0;

        bool operator==(const Column&) const = default;
    };

    static std::vector<Column> columnsOf(const Snapshot& snapshot);
    QString titleOf(Column column) const;
    double numberAt(int row, Column column) const;
    QString textAt(int row, Column column) const;

    Session& m_session;
    std::shared_ptr<const Snapshot> m_snapshot;
    std::vector<Column> m_columns;
};

} // namespace nc
