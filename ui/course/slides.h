#pragma once

#include "core/experiment/course.h"
#include "ui/course/script.h"
#include "ui/files/task.h"
#include "ui/plot/figure.h"

#include <QImage>

namespace nc {

class Surface;

/// The figure of a scene of the explorer.
Figure explorerFigure(const LessonScene& scene,
                      const std::function<void(Draft&, Index, double)>& setSum = {});

/// A scene of a script, filling slideSize. Only one of a run needs its snapshot.
void drawSlide(Surface& surface, const Theme& theme, const LessonScene& scene,
               const std::shared_ptr<const Snapshot>& snapshot, bool withAnswers);
QImage slideImage(const LessonScene& scene, const std::shared_ptr<const Snapshot>& snapshot,
                  const Theme& theme, int width);

/// A page for each scene, after one for the course's title if it has any.
Task<QByteArray> slidesPdf(Course course, bool withAnswers, bool greyscale);

} // namespace nc
