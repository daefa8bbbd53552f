#pragma once

#include "ui/course/lecture.h"
#include "ui/session/previewer.h"

#include <QWidget>

class QLabel;

namespace nc {

class MarkupLabel;

/// The lecturer's own screen: what to say, what comes next, the time and the keys.
class Console : public QWidget {
    Q_OBJECT

public:
    Console(const Lecture& lecture, const QString& keys);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void previewNext();
    void paintNext();

    const Lecture& m_lecture;
    MarkupLabel* m_place;
    MarkupLabel* m_cue;
    QLabel* m_picture;

    std::optional<std::pair<int, std::size_t>> m_previewed;
    std::optional<LessonScene> m_next;
    std::shared_ptr<const Snapshot> m_snapshot;
    Previewer m_previewer;
};

} // namespace nc
