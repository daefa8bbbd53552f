#include "ui/diagram/pictures.h"

#include "core/learning/probe.h"
#include "core/learning/problems.h"
#include "core/network/forward.h"
#include "ui/diagram/neurons.h"
#include "ui/plot/bands.h"
#include "ui/plot/geometry.h"
#include "ui/plot/hatching.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>

namespace nc {

namespace {
constexpr int heatLevels = 32;
constexpr double responseStrength = 0.62;

QImage heatImage(const Matrix& values, const Theme& theme)
{
    std::array<QRgb, 2 * heatLevels + 1> palette{};
    for (int i = -heatLevels; i <= heatLevels; ++i)
        palette[i + heatLevels] = theme(Colour::ofValue(1.0 * i / heatLevels)).rgb();
    QImage image(static_cast<int>(values.cols()), static_cast<int>(values.rows()),
                 QImage::Format_ARGB32_Premultiplied);
    const double* value = values.data();
    for (int row = 0; row < image.height(); ++row) {
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.scanLine(row)), image.width())) {
            pixel = palette[heatLevels +
                            (std::isnan(*value) ? 0 : qRound(std::clamp(*value, -1.0, 1.0) * heatLevels))];
            ++value;
        }
    }
    return image;
}

/// Fades a square image out over the pixel at its rim. Clipping would leave a jagged edge.
void cutRound(QImage& image)
{
    const double radius = image.width() / 2.0;
    for (int row = 0; row < image.height(); ++row) {
        auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(row));
        for (int column = 0; column < image.width(); ++column) {
            const QPointF offset(column + 0.5 - radius, row + 0.5 - radius);
            if (const double inside = radius - std::sqrt(dot(offset, offset)) + 0.5; inside < 1) {
                const QRgb full = pixels[column];
                pixels[column] = qPremultiply(
                    qRgba(qRed(full), qGreen(full), qBlue(full), qRound(255 * std::max(inside, 0.0))));
            }
        }
    }
}

bool drawsVectors(const QPainter& painter)
{
    return painter.paintEngine()->type() != QPaintEngine::Raster;
}

/// One shape for each colour, made of the runs of cells that have it.
void paintCellsAsShapes(QPainter& painter, const QImage& image, const QRectF& rect)
{
    const QSizeF cell(rect.width() / image.width(), rect.height() / image.height());
    std::map<QRgb, QPainterPath> shapes;
    for (int row = 0; row < image.height(); ++row) {
        for (int first = 0, last = 0; first < image.width(); first = last) {
            while (last < image.width() && image.pixel(last, row) == image.pixel(first, row))
                ++last;
            shapes[image.pixel(first, row)].addRect(rect.left() + first * cell.width(),
                                                    rect.top() + row * cell.height(),
                                                    (last - first) * cell.width(), cell.height());
        }
    }
    for (const auto& [colour, shape] : shapes)
        painter.fillPath(shape, QColor(colour));
}

void paintResponseAsBands(QPainter& painter, const ScalarField& field, bool isRound, const Theme& theme)
{
    Plot bands;
    addSignedBands(bands, field, responseStrength);
    const QPolygonF rim = isRound ? arc({}, field.rect.width() / 2) : QPolygonF();
    for (const Mark& mark : bands.marks) {
        QPainterPath shape;
        for (QPolygonF ring : std::get<Area>(mark).rings) {
            for (qsizetype i = 0; i < rim.size(); i += 3)
                ring = HalfPlane{-rim[i], dot(rim[i], field.rect.center() + rim[i])}.clip(ring);
            shape.addPolygon(ring);
            shape.closeSubpath();
        }
        if (!shape.isEmpty())
            fillSigned(painter, theme, shape, std::get<Area>(mark).colour);
    }
}
} // namespace

void paintHeat(QPainter& painter, const Matrix& values, const QRectF& rect, const Theme& theme)
{
    if (drawsVectors(painter))
        paintCellsAsShapes(painter, heatImage(values, theme), rect);
    else
        painter.drawImage(rect, heatImage(values, theme));
    if (!theme.isGrey)
        return;
    const QSizeF cell(rect.width() / static_cast<double>(values.cols()),
                      rect.height() / static_cast<double>(values.rows()));
    QPainterPath negative;
    for (int row = 0; row < values.rows(); ++row) {
        for (int column = 0; column < values.cols(); ++column) {
            if (isHatched(theme, Colour::ofValue(values(row, column))))
                negative.addRect(
                    {rect.topLeft() + QPointF(column * cell.width(), row * cell.height()), cell});
        }
    }
    hatch(painter, theme, negative);
}

Matrix weightShades(const Link& link)
{
    constexpr Index mostCells = 96;
    const Matrix& all = link.weights;
    Matrix shades(std::min(all.rows(), mostCells), std::min(all.cols(), mostCells));
    for (Index i = 0; i < shades.rows(); ++i) {
        const double* from = all.data() + i * all.rows() / shades.rows() * all.cols();
        double* to = shades.data() + i * shades.cols();
        for (Index j = 0, count = shades.cols(), columns = all.cols(); j < count; ++j)
            to[j] = from[j * columns / count];
    }
    const double largest = shades.cwiseAbs().maxCoeff();
    return largest > 0 ? Matrix(shades / largest) : shades;
}

Responses::Responses(const Scene& scene, int side) : m_scene(scene), m_side(side)
{
    constexpr Index mostWeights = 1500;
    const Network& network = scene.network();
    const Samples& data = scene.data();
    const bool usesData = !findDataProblem(scene.state().setup);
    const Index columns = usesData ? data.dataset().inputs.cols() : network.inputSize();
    if (columns < 1 || columns > 2 || network.inputSize() == 0 || network.hasDelays() ||
        network.weightCount() > mostWeights || findProblem(network))
        return;
    m_columns = columns;

    Vector low = Vector::Constant(columns, -1);
    Vector high = Vector::Constant(columns, 1.5);
    if (usesData) {
        const Matrix some =
            data.dataset().inputs(Eigen::seq(0, Eigen::last, data.size() / 1000 + 1), Eigen::all);
        low = some.colwise().minCoeff();
        high = some.colwise().maxCoeff();
        const Vector margin =
            (high.array() > low.array()).select((high - low) * 0.3, 3 * low.cwiseAbs().cwiseMax(1));
        low -= margin;
        high += margin;
    }
    Matrix places(columns == 1 ? side : side * side, columns);
    double* place = places.data();
    const double left = low(0);
    const double top = high(columns - 1);
    const Vector step = (high - low) / side;
    for (int i = 0, count = static_cast<int>(places.rows()); i < count; ++i) {
        const int row = i / side;
        *place++ = left + (i % side + 0.5) * step.data()[0];
        if (columns == 2)
            *place++ = top - (row + 0.5) * step.data()[1];
    }
    m_signal = respond(network, Wiring(network), usesData ? data.prepared(places) : places);

    const Trace* next = scene.isRacing ? nullptr : scene.next();
    Vector present;
    if (next && next->sample >= 0)
        present = data.dataset().inputs.row(next->sample);
    else if (next && scene.state().setup.probe.input.size() > 0)
        present = probeRow(scene.state().setup);
    if (present.size() == columns) {
        const Vector share = (present - low).cwiseQuotient(high - low);
        if (share.minCoeff() >= 0 && share.maxCoeff() <= 1)
            m_present = QPointF(share(0), 1 - share(columns - 1));
    }
}

void Responses::paint(QPainter& painter, NeuronId neuron, const QRectF& rect, bool isRound,
                      const Theme& theme) const
{
    const Activation& f = *m_scene.network().layers[neuron.layer].activation;
    const Matrix& outputs = m_signal.y[neuron.layer];
    Vector y = outputs.col(neuron.index).tail(outputs.rows() - 1).transpose();
    if (!y.allFinite())
        return;
    const double zero = shadeOf(f, 0);
    y = (y * (shadeOf(f, 1) - zero)).array() + zero;
    y /= std::max(1.0, y.cwiseAbs().maxCoeff());

    std::optional<QPointF> mark;
    if (m_present)
        mark = rect.topLeft() + QPointF(m_present->x() * rect.width(), m_present->y() * rect.height());
    if (m_columns == 2 && (drawsVectors(painter) || theme.isGrey)) {
        paintResponseAsBands(painter, {rect, m_side, y.transpose()}, isRound, theme);
    } else if (m_columns == 2) {
        QImage image = heatImage(Matrix::Map(y.data(), m_side, m_side) * responseStrength, theme);
        if (isRound)
            cutRound(image);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(rect, image);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    } else {
        const double inset = rect.width() * (isRound ? 0.15 : 0.05);
        const QRectF box = rect.adjusted(inset, inset * 1.4, -inset, -inset * 1.4);
        QPolygonF curve;
        for (int i = 0; i < m_side; ++i)
            curve << QPointF(box.left() + box.width() * (i + 0.5) / m_side,
                             box.center().y() - y(i) * box.height() / 2);
        painter.setPen(QPen(theme(Colour::Positive), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(curve);
        if (m_present)
            mark = curve[std::min(m_side - 1, static_cast<int>(m_present->x() * m_side))];
    }
    if (mark && (!isRound || length(*mark - rect.center()) < rect.width() / 2 - 2)) {
        painter.setPen(QPen(theme.paper, 1));
        painter.setBrush(theme.accent);
        painter.drawEllipse(*mark, 3.2, 3.2);
    }
}

} // namespace nc
