#include "ui/figures/parts/plane.h"

#include "ui/figures/parts/derived.h"
#include "ui/plot/geometry.h"
#include "ui/text/markup.h"
#include "ui/text/translate.h"

namespace nc {

namespace {
QPolygonF pointsOf(const Matrix& rows, Index across, Index up)
{
    QPolygonF points(rows.rows());
    for (Index i = 0; i < rows.rows(); ++i)
        points[i] = {rows(i, across), up < rows.cols() ? rows(i, up) : 0};
    return points;
}

Plane::Components componentsOf(const Samples& data)
{
    const Matrix scaled = data.scaled(data.dataset().inputs);
    Projection projection = principalComponents(scaled);
    QPolygonF samples = pointsOf(projection.project(scaled), 0, 1);
    return {std::move(projection), std::move(samples)};
}

Vector meanOfScaled(const Samples& data)
{
    return data.scaled(data.dataset().inputs).colwise().mean();
}
} // namespace

QString columnLabel(const Dataset& dataset, Index column)
{
    if (column < std::ssize(dataset.inputNames) && !dataset.inputNames[column].empty())
        return escaped(dataset.inputNames[column]);
    return dataset.inputs.cols() == 1 ? "$x$" : QString("$x_{%1}$").arg(column + 1);
}

Plane::Plane(const Scene& scene) : m_data(scene.data()), m_zoom(scene.zoom), m_centre(m_data.mean())
{
    if (isWhole())
        return;
    if (isUnit() && m_data.size() > 0)
        m_centre = *derivedFrom<meanOfScaled>(scene.state().setup.data);
    const Index width = m_data.dataset().inputs.cols();
    const auto column = [&](const char* id, double usual) {
        return static_cast<Index>(std::clamp(scene.view.option(id, usual), 0.0, width - 1.0));
    };
    m_columns = {column("across", 0), column("up", 1)};
    if (m_columns[1] == m_columns[0])
        m_columns[1] = (m_columns[0] + 1) % width;
    if (scene.view.option("components", 1) != 0 && m_data.size() > 0)
        m_components = derivedFrom<componentsOf>(scene.state().setup.data);
}

bool Plane::isInputSpace() const
{
    const Dataset& dataset = m_data.dataset();
    return dataset.inputs.cols() == 2 && dataset.scale != Scale::Standardise && dataset.features.empty();
}

QPolygonF Plane::inColumns(const Matrix& rows) const
{
    return pointsOf(rows, m_columns[0], m_columns[1]);
}

QPolygonF Plane::samples() const
{
    if (m_components)
        return m_components->samples;
    const Dataset& dataset = m_data.dataset();
    if (!isUnit())
        return inColumns(dataset.inputs);
    return dataset.features.empty() ? inColumns(m_data.x()) : inColumns(m_data.scaled(dataset.inputs));
}

QPolygonF Plane::placesOfScaled(const Matrix& rows) const
{
    return m_components ? pointsOf(m_components->project(rows), 0, 1) : inColumns(m_data.unscaled(rows));
}

Matrix Plane::rowsAt(const Matrix& places) const
{
    if (m_components)
        return m_data.unscaled(m_components->restore(places));
    Matrix rows = m_centre.replicate(places.rows(), 1);
    for (int axis = 0; axis < std::min<Index>(2, rows.cols()); ++axis)
        rows.col(m_columns[axis]) = places.col(axis);
    return rows;
}

Vector Plane::movedTo(const Vector& scaledRow, QPointF place) const
{
    if (m_components)
        return scaledRow + (asRow(place) - m_components->project(scaledRow)) * m_components->axes;
    const Vector row = sampleMovedTo(m_data.unscaled(scaledRow), place);
    return isUnit() ? row : Vector(m_data.scaled(row));
}

Vector Plane::sampleMovedTo(Vector row, QPointF place) const
{
    row(m_columns[0]) = place.x();
    if (row.size() > 1)
        row(m_columns[1]) = place.y();
    return row;
}

QString Plane::labelOf(int axis) const
{
    if (m_components) {
        return markup(Message::tr("Component %1 (%2%)")
                          .arg(axis + 1)
                          .arg(std::lround(100 * m_components->explained(axis))));
    }
    return columnLabel(m_data.dataset(), m_columns[axis]);
}

Plot Plane::plot(const QPolygonF& samples, const QPolygonF& alsoShown) const
{
    QRectF bounds = samples.isEmpty() ? QRectF(-2.5, -2.5, 5, 5) : samples.boundingRect();
    if (!alsoShown.isEmpty())
        bounds = QPolygonF(cornersOf(bounds) + alsoShown).boundingRect();
    // Angles and distances read truly only on equal scales, which columns in unlike units cannot have.
    const double side = std::max(bounds.width(), bounds.height());
    const bool isStandardised = m_data.dataset().scale == Scale::Standardise && !m_components;
    const double shorter = std::min(bounds.width(), bounds.height());
    const bool isEqual = isStandardised ? shorter * 1.3 > side : shorter * 5 > side || side < 20;
    if (isEqual) {
        // A few points, such as the corners of a truth table, need room for a line to move in.
        const double least = side * (samples.size() <= 4 && alsoShown.size() <= 1 ? 1.8
                                     : isWhole()                                  ? 0.8
                                                                                  : 0.5);
        const QPointF centre = bounds.center();
        bounds.setSize(bounds.size().expandedTo({least, least}));
        bounds.moveCenter(centre);
    }

    Plot plot{
        .x = {labelOf(0)}, .y = {labelOf(1)}, .equalScales = isEqual, .isOfPlaces = true, .zoomable = true};
    std::tie(plot.x.low, plot.x.high) = roomyRange(bounds.left(), bounds.right());
    std::tie(plot.y.low, plot.y.high) = roomyRange(bounds.top(), bounds.bottom());
    if (m_zoom)
        plot.setWindow(*m_zoom);
    if (m_data.dataset().inputs.cols() == 1) {
        plot.y = {.low = -1, .high = 1, .hidden = true};
        plot.equalScales = false;
    }
    return plot;
}

std::vector<Control> Plane::controls() const
{
    if (isWhole())
        return {};
    std::vector<Control> controls{
        {{.id = "components",
          .title = Message::tr("Principal components"),
          .help =
              Message::tr("Plot the two directions in which the data varies most, instead of two columns."),
          .kind = Parameter::Kind::Flag},
         m_components ? 1.0 : 0.0}};
    if (m_components)
        return controls;
    Parameter column{.kind = Parameter::Kind::Choice};
    for (Index j = 0; j < m_data.dataset().inputs.cols(); ++j) {
        const std::string name = markupToPlain(columnLabel(m_data.dataset(), j)).toStdString();
        column.options.push_back({name, Message::verbatim("%1").arg(name)});
    }
    for (int axis = 0; axis < 2; ++axis) {
        column.id = axis == 0 ? "across" : "up";
        column.title = Message::verbatim(axis == 0 ? "→" : "↑");
        column.help =
            axis == 0 ? Message::tr("The column plotted across.") : Message::tr("The column plotted upward.");
        controls.push_back({column, static_cast<double>(m_columns[axis])});
    }
    return controls;
}

QString Plane::sliceCaption() const
{
    if (isWhole())
        return {};
    return markup(
        Message::tr("Only a slice through the mean of the %n input(s): a point may look misplaced and "
                    "still be right.",
                    nullptr, m_data.dataset().inputs.cols()));
}

QString Plane::projectionCaption() const
{
    if (isWhole())
        return {};
    Message text = isUnit()
                       ? Message::tr("A projection of %n input(s), with each sample scaled to length 1.",
                                     nullptr, m_data.dataset().inputs.cols())
                       : Message::tr("A projection of %n input(s).", nullptr, m_data.dataset().inputs.cols());
    return markup(text);
}

} // namespace nc
