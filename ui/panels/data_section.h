#pragma once

#include "core/data/samples.h"

#include <QWidget>

class QAbstractButton;

namespace nc {

class FlowLayout;
class MarkupLabel;
class PreparationForm;
class Session;

/// Data sets that are one click away, a line on the data in use, and how it is prepared.
class DataSection : public QWidget {
    Q_OBJECT

public:
    explicit DataSection(Session& session, QWidget* parent = nullptr);

private:
    void showPreparation(bool isShown);
    void rebuildTiles();
    void addTile(const std::string& source, const QString& title, const Dataset& dataset,
                 const std::function<void()>& choose);
    void refresh();

    Session& m_session;
    FlowLayout* m_tiles;
    MarkupLabel* m_summary;
    PreparationForm* m_preparation;
    QAbstractButton* m_fold = nullptr;
    std::vector<std::pair<std::string, QAbstractButton*>> m_buttons; ///< By the data's source.
    SharedSamples m_shown;
};

} // namespace nc
