#include "ui/figures/parts/spray.h"

#include "core/base/random.h"
#include "core/data/editing.h"
#include "ui/plot/geometry.h"

namespace nc {

Tool sprayTool(QString tip, const Scene& scene, const QRectF& window, int label)
{
    const auto spray = [scene, window, label](Draft& draft, QPointF at) {
        constexpr int pointsInPuff = 2;
        const auto scattered = [](Random& random, double centre, double span) {
            return snapped(centre + random.normal() * span / 32, roundStep(span / 2000));
        };
        Random random(1, draft.setup.data->size());
        for (int i = 0; i < pointsInPuff; ++i) {
            const double x = scattered(random, at.x(), window.width());
            const double y = scattered(random, at.y(), window.height());
            draft.setup.data = share(withRow(*draft.setup.data, Plane(scene).rowsAt(asRow({x, y})), label));
        }
    };
    return {std::move(tip), Marker::ofClass(scene.data().classCount() == 0 ? -1 : label), spray, true};
}

} // namespace nc
