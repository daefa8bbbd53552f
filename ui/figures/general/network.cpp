#include "ui/diagram/diagram_painter.h"
#include "ui/figures/kinds.h"
#include "ui/plot/geometry.h"

#include <QPainter>

namespace nc::figures {

FigureKind network()
{
    const auto build = [](const Scene& scene) {
        const DiagramLayout layout(scene, 2);
        const auto drawing = [scene, layout](QPainter& painter, const QRectF& rect, const Theme& theme) {
            painter.setTransform(fitting(layout.bounds, rect, 1.2), true);
            paintDiagram(painter, layout, scene, theme);
        };
        return Figure{
            .drawing = drawing,
            .aspect = std::clamp(layout.bounds.width() / std::max(layout.bounds.height(), 1.0), 1.0, 3.0)};
    };
    return {"network", Message::tr("Network"), FigureKind::Place::Own,
            [](const Scene&) { return Tier::General; }, build};
}

} // namespace nc::figures
