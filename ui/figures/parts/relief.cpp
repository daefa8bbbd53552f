#include "ui/figures/parts/relief.h"

#include "ui/figures/parts/controls.h"
#include "ui/plot/geometry.h"
#include "ui/text/translate.h"

#include <QtMath>

#include <algorithm>
#include <numbers>

namespace nc::figures {

namespace {
constexpr double boxHeight = 1.35;
constexpr double leastTilt = 5;
constexpr double mostTilt = 80;

bool isOverFloor(QPointF foot)
{
    return std::max(std::abs(foot.x()), std::abs(foot.y())) <= 1 + 1e-9;
}

/// About four round values from low to high.
std::vector<double> roundValuesIn(double low, double high)
{
    const double step = roundStep((high - low) / 4.5);
    std::vector<double> values;
    for (double n = std::ceil(low / step - 1e-9); n * step <= high + 1e-9 * step && values.size() < 8; ++n)
        values.push_back(snapped(n * step, step));
    return values;
}
} // namespace

Relief::Relief(const View& view, const ScalarField& field, const QStringList& axisLabels,
               const std::function<Colour(double)>& colourOf)
    : m_ground(field.rect), m_turn(std::remainder(view.option("turn", 35), 360)),
      m_tilt(std::clamp(view.option("tilt", 30), leastTilt, mostTilt))
{
    const Eigen::VectorXd finite =
        field.values.array().isFinite().select(field.values.cwiseMax(-1e100).cwiseMin(1e100), 0);
    m_heights = Matrix::Map(finite.data(), field.side, field.side);
    m_low = finite.minCoeff();
    m_high = std::max(finite.maxCoeff(), m_low + std::max(1e-9, 1e-6 * std::abs(m_low)));
    if (m_low > 0 && m_low < 0.3 * m_high)
        m_low = 0;
    // The window holds the box at any turn, so that turning does not change its size.
    const double depth = std::numbers::sqrt2 * std::sin(qDegreesToRadians(m_tilt));
    plot = {.x = {.low = -1.95, .high = 1.75, .hidden = true},
            .y = {.low = -depth - 0.3,
                  .high = depth + boxHeight * std::cos(qDegreesToRadians(m_tilt)) + 0.1,
                  .hidden = true},
            .equalScales = true};
    addFloor(axisLabels);
    addHeightAxis(axisLabels[2]);
    addFacets({field.rect, field.side, finite}, colourOf);
    plot.pickers.emplace_back([turn = m_turn, tilt = m_tilt](const Pointer& pointer) {
        const auto move = [=](Draft& draft, QPointF to) {
            draft.view.options["turn"] =
                std::round(std::remainder(turn + 90 * (to.x() - pointer.at.x()), 360));
            draft.view.options["tilt"] =
                std::round(std::clamp(tilt - 60 * (to.y() - pointer.at.y()), leastTilt, mostTilt));
        };
        return Handle{.action = plain(Message::tr("Turn the surface")),
                      .tip = plain(Message::tr("Drag to turn it")),
                      .move = move};
    });
}

Relief::Turned Relief::turned(QPointF foot, double up) const
{
    const double turn = qDegreesToRadians(m_turn);
    const double tilt = qDegreesToRadians(m_tilt);
    const double across = foot.x() * std::cos(turn) - foot.y() * std::sin(turn);
    const double away = foot.x() * std::sin(turn) + foot.y() * std::cos(turn);
    return {{across, away * std::sin(tilt) + up * boxHeight * std::cos(tilt)}, -away};
}

QPointF Relief::onFloor(QPointF place) const
{
    const QPointF offset = place - m_ground.center();
    return {2 * offset.x() / m_ground.width(), 2 * offset.y() / m_ground.height()};
}

QPointF Relief::project(QPointF place, double height) const
{
    if (!isOverFloor(onFloor(place)))
        return {notANumber, notANumber};
    return turned(onFloor(place), std::clamp((height - m_low) / (m_high - m_low), 0.0, 1.0)).at;
}

/// Follows the line of sight from the point to the eye.
bool Relief::isHidden(QPointF place, double height) const
{
    constexpr double stride = 0.06;
    const QPointF toEye =
        -stride * QPointF(std::sin(qDegreesToRadians(m_turn)), std::cos(qDegreesToRadians(m_turn)));
    const double rise = stride * std::tan(qDegreesToRadians(m_tilt)) / boxHeight * (m_high - m_low);
    const auto nearest = [&](double along) {
        return qRound((along + 1) / 2 * static_cast<double>(m_heights.rows() - 1));
    };
    height += 0.03 * (m_high - m_low); // The facets only come near the true surface.
    for (QPointF at = onFloor(place) + 2 * toEye; isOverFloor(at); at += toEye) {
        height += rise;
        if (m_heights(nearest(at.y()), nearest(at.x())) > height + rise)
            return true;
    }
    return false;
}

void Relief::addPoints(const QPolygonF& places, const Eigen::VectorXd& heights, const Marker& marker)
{
    Points seen{{}, marker};
    Points hidden{{}, {marker.shape, marker.colour, marker.radius, Marker::Ring}};
    for (qsizetype i = 0; i < places.size(); ++i)
        (isHidden(places[i], heights(i)) ? hidden : seen).at << project(places[i], heights(i));
    plot.add(std::move(hidden));
    plot.add(std::move(seen));
}

void Relief::addCurve(const QPolygonF& places, const Eigen::VectorXd& heights, const Stroke& stroke)
{
    Curve whole{{}, {stroke.colour, 1, Qt::DotLine}};
    Curve seen{{}, stroke};
    for (qsizetype i = 0; i < places.size(); ++i) {
        whole.through << project(places[i], heights(i));
        seen.through << (isHidden(places[i], heights(i)) ? QPointF(notANumber, notANumber)
                                                         : whole.through.last());
    }
    plot.add(std::move(whole));
    plot.add(std::move(seen));
}

void Relief::addFloor(const QStringList& axisLabels)
{
    QPolygonF floor;
    for (const QPointF corner :
         {QPointF(-1, -1), QPointF(1, -1), QPointF(1, 1), QPointF(-1, 1), QPointF(-1, -1)})
        floor << turned(corner, 0).at;
    plot.add(Area{{floor}, Colour(Colour::Faint).pale(0.4)});
    plot.add(Curve{floor, {Colour::Muted, 1}});
    for (const bool isX : {true, false}) {
        const auto onEdge = [isX](double along, double out) {
            return isX ? QPointF(along, out) : QPointF(out, along);
        };
        // The numbers go along the nearer edge, unless it is seen end on.
        const double edge = turned(onEdge(0, 1), 0).nearness > 0 ? 1 : -1;
        const auto [low, high] =
            isX ? std::pair(m_ground.left(), m_ground.right()) : std::pair(m_ground.top(), m_ground.bottom());
        const QPointF outward = unitOf(turned(onEdge(0, edge), 0).at);
        const bool isEndOn = length(turned(onEdge(1, 0), 0).at) < 0.3;
        for (const double value : isEndOn ? std::vector<double>() : roundValuesIn(low, high)) {
            const double along = 2 * (value - low) / (high - low) - 1;
            const QPointF at = turned(onEdge(along, edge), 0).at;
            plot.add(Curve{QPolygonF({at, at + 0.04 * outward}), {Colour::Muted, 1}});
            if (std::abs(along) < 0.95) // At a corner it would meet the other axes' numbers.
                plot.add(Label{at + 0.14 * outward, rounded(value, 6), Colour::Muted, Qt::AlignCenter, 0.9});
        }
        plot.add(Label{turned(onEdge(0, edge), 0).at + 0.42 * outward, axisLabels[isX ? 0 : 1], Colour::Ink,
                       Qt::AlignCenter, 1.1, true});
    }
}

void Relief::addHeightAxis(const QString& label)
{
    const QPolygonF corners = cornersOf({-1, -1, 2, 2});
    const QPointF corner =
        *std::ranges::min_element(corners, {}, [this](QPointF each) { return turned(each, 0).at.x(); });
    plot.add(Curve{QPolygonF({turned(corner, 0).at, turned(corner, 1).at}), {Colour::Muted, 1}});
    const std::vector<double> values = roundValuesIn(m_low, m_high);
    for (std::size_t i = 0; i < values.size(); i += m_tilt > 60 ? 3 : 1) {
        const QPointF at = turned(corner, (values[i] - m_low) / (m_high - m_low)).at;
        plot.add(Curve{QPolygonF({at, at - QPointF(0.04, 0)}), {Colour::Muted, 1}});
        plot.add(Label{at - QPointF(0.07, 0), rounded(values[i], 6), Colour::Muted, Qt::AlignRight, 0.9});
    }
    plot.add(Label{turned(corner, 1).at + QPointF(0, 0.06), label, Colour::Ink, Qt::AlignBottom, 1.1, true});
}

void Relief::addFacets(const ScalarField& field, const std::function<Colour(double)>& colourOf)
{
    const int n = field.side;
    std::vector<Turned> points;
    points.reserve(field.values.size());
    for (int i = 0; i < n * n; ++i) {
        const int row = i / n;
        points.push_back(turned(QPointF(i % n, row) * 2 / (n - 1) - QPointF(1, 1),
                                (field.values(i) - m_low) / (m_high - m_low)));
    }
    // Each face is known by its first corner.
    std::vector<int> faces;
    for (int i = 0; i < n * (n - 1); ++i) {
        if (i % n < n - 1)
            faces.push_back(i);
    }
    std::ranges::stable_sort(faces, {}, [&](int i) { return points[i].nearness; });
    Facets facets;
    for (const int i : faces) {
        const double height =
            (field.values(i) + field.values(i + 1) + field.values(i + n) + field.values(i + n + 1)) / 4;
        facets.faces.emplace_back(
            QPolygonF({points[i].at, points[i + 1].at, points[i + n + 1].at, points[i + n].at}),
            colourOf(height));
    }
    plot.add(std::move(facets));
}

Control reliefControl(const View& view, std::string id)
{
    return flagControl(view, std::move(id), Message::tr("3-D"),
                       Message::tr("Show it as a surface that can be turned."), false);
}

} // namespace nc::figures
