#pragma once

#include "ui/session/worker.h"
#include "ui/window/pages/page.h"

namespace nc {

/// All the lessons by chapter. A thumbnail is the lesson's own main figure after a moment's training, and is
/// made when its tile first comes into sight.
class LessonGallery : public CoursePage {
    Q_OBJECT

public:
    explicit LessonGallery(MainWindow& window);

private:
    class Tile;

    void askForThumbnail();
    void takeThumbnail();
    void moveFocus(const Tile& from, int key);

    std::vector<Tile*> m_tiles;
    Tile* m_awaited = nullptr;
    Worker m_worker;
};

} // namespace nc
