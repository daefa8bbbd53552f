#include "ui/export/winding.h"

#include <QDeadlineTimer>

namespace nc {

bool wind(Timeline& timeline, std::optional<Step> step)
{
    bool isCut = false;
    const auto isLate = [&isCut, deadline = QDeadlineTimer(20)] { return isCut = deadline.hasExpired(); };
    if (step)
        timeline.seek(*step, isLate);
    else
        timeline.play(std::numeric_limits<Step>::max(), isLate);
    const Progress& now = timeline.state().progress;
    return isCut && (step ? now.step < *step : now.stop == Stop::None);
}

} // namespace nc
