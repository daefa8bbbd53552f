#pragma once

#include <QDialog>

class QComboBox;
class QTableView;

namespace nc {

class Session;
class WeightModel;

/// A window beside the diagram in which a link's weights are edited as a table. It follows training live.
class WeightTable : public QDialog {
    Q_OBJECT

public:
    WeightTable(Session& session, QWidget* parent);

    void showLink(int link);

private:
    void listLinks();

    Session& m_session;
    WeightModel* m_model;
    QComboBox* m_links;
    QTableView* m_table;
};

} // namespace nc
