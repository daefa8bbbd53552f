#pragma once

#include "ui/session/previewer.h"
#include "ui/window/pages/page.h"

class QLineEdit;

namespace nc {

/// The lessons of the course in use. A thumbnail is the lesson's own main figure after a moment's training,
/// and is made when its tile first comes into sight.
class LessonGallery : public CoursePage {
    Q_OBJECT

public:
    explicit LessonGallery(MainWindow& window);

private:
    class Tile;

    /// Those that the search finds.
    void listTiles();
    void startSearch(const QString& text);
    void askForThumbnail();
    void moveFocus(const Tile& from, int key);
    void showMenu(int index, QPoint globalAt);

    MainWindow& m_window;
    QLineEdit* m_search;
    QWidget* m_list = nullptr;
    std::vector<Tile*> m_tiles;
    std::map<std::string, Scene> m_scenes; ///< By lesson id.
    Previewer m_previewer;
};

} // namespace nc
