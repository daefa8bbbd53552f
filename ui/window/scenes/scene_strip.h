#pragma once

#include "ui/session/previewer.h"
#include "ui/session/session.h"

#include <QFrame>

class QHBoxLayout;
class QScrollArea;

namespace nc {

class SceneCommands;

/// The open experiment's scenes as a row of small pictures, to go to, reorder and edit.
class SceneStrip : public QFrame {
    Q_OBJECT

public:
    SceneStrip(Session& session, SceneCommands& commands);

protected:
    void showEvent(QShowEvent* event) override;

private:
    class Tile;
    struct Picture {
        LessonScene scene;
        std::shared_ptr<const Snapshot> snapshot;
        QImage image;
    };

    void rebuild();
    void paintNextPicture();
    void choose(std::size_t index);
    void showMenu(std::size_t index, QPoint globalAt);

    Session& m_session;
    SceneCommands& m_commands;
    QScrollArea* m_scroller;
    QHBoxLayout* m_row;
    std::vector<Tile*> m_tiles;
    std::vector<Picture> m_pictures; ///< For each tile.
    std::size_t m_chosen = 0;
    QTimer m_painting;
    Previewer m_previewer;
};

} // namespace nc
