#pragma once

#include "core/table/table.h"

#include <QTableView>

namespace nc {

/// A table's first rows as they were read, under headings that offer each column's role.
class TablePreview : public QTableView {
    Q_OBJECT

public:
    explicit TablePreview(QWidget* parent = nullptr);

    /// Scrolls to the cell at fault, if there is one.
    void setTable(std::shared_ptr<const Table> table);

signals:
    void roleChosen(nc::Index column, nc::ColumnRole role);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Model;
    void offerRoles(int column);

    Model* m_model;
};

} // namespace nc
