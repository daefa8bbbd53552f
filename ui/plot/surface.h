#pragma once

#include "ui/plot/frame.h"

#include <memory>

class QCPPainter;
class QPaintDevice;

namespace nc {

/// The one renderer: draws figures on a screen, a bitmap or a vector file. It works in pixels at the usual
/// type size, which `scale` maps to the device's own.
class Surface {
public:
    enum class Medium { Screen, Bitmap, Vector };

    Surface(QPaintDevice& device, Medium medium, const Theme& theme, double scale = 1);
    ~Surface();

    QPainter& painter();
    /// Draws all but the title, and tells where each plot fell.
    std::vector<Frame> draw(const Figure& figure, QRectF rect);

private:
    std::vector<Frame> layOut(const Figure& figure, const QRectF& rect) const;
    void drawPlot(const Plot& plot, const Frame& frame);

    std::unique_ptr<QCPPainter> m_painter;
    Medium m_medium;
    const Theme& m_theme;
};

} // namespace nc
