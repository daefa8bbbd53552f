#include "ui/diagram/diagram_fit.h"
#include "ui/diagram/diagram_painter.h"
#include "ui/figures/kinds.h"
#include "ui/plot/geometry.h"

#include <QPainter>

namespace nc::figures {

FigureKind network()
{
    const auto build = [](const Scene& scene) {
        const auto drawing = [scene](QPainter& painter, const QRectF& rect, const Theme& theme) {
            // Larger type would not match that of the other figures.
            const DiagramLayout layout(scene, fitOf(scene, rect.size(), 1.1));
            const QTransform fitted = fitting(layout.bounds, rect, layout.fit.scale);
            painter.setTransform(fitted, true);
            paintDiagram(painter, layout, scene, theme, fitted.m11());
        };
        const QRectF bounds = DiagramLayout(scene, fitOf(scene, {580, 440}, 1.1)).bounds;
        return Figure{.drawing = drawing,
                      .aspect = std::clamp(0.95 * bounds.width() / std::max(bounds.height(), 1.0), 1.0, 3.0)};
    };
    return {"network", Message::tr("Network"), FigureKind::Place::Own,
            [](const Scene&) { return Tier::General; }, build};
}

} // namespace nc::figures
