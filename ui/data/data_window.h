#pragma once

#include <QPointer>
#include <QWidget>

class QLabel;
class QTableView;

namespace nc {

class DataModel;
class RowMarker;
class Session;

/// The samples as a table to edit, in a tool window that stays open beside the plot.
class DataWindow : public QWidget {
    Q_OBJECT

public:
    /// The figures within `parent` mark the current row.
    DataWindow(Session& session, QWidget* parent);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* createButtons();
    void refresh();
    void fitColumns();
    void pickRow(int row);
    int currentRow() const;
    void markCurrentRow();
    std::vector<bool> selectedRows() const;
    void addRow();
    void deleteRows();
    void moveRow(int by);

    Session& m_session;
    DataModel* m_model;
    QTableView* m_table;
    QLabel* m_note;
    std::vector<QPointer<RowMarker>> m_markers;
};

/// Opens the one table of the window that `anywhere` is in.
void showDataWindow(QWidget* anywhere, Session& session);

} // namespace nc
