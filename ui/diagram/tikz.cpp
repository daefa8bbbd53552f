#include "ui/diagram/tikz.h"

#include "ui/text/markup.h"

#include <QStringList>

namespace nc {

namespace {
QString tikzNumber(double value)
{
    return QString::number(std::round(value * 10) / 10 + 0.0);
}

QString tikzPoint(QPointF point)
{
    return '(' + tikzNumber(point.x()) + ',' + tikzNumber(-point.y()) + ')';
}

QString tikzText(const QString& markup)
{
    return markup == "⋮" ? R"({$\vdots$})" : '{' + markupToLatex(markup).replace('\n', ' ') + '}';
}

/// The largest of LaTeX's sizes that is no larger.
QString tikzFont(double points)
{
    for (const auto& [size, command] : {std::pair(17, "LARGE"),
                                        {14, "Large"},
                                        {12, "large"},
                                        {10, "normalsize"},
                                        {9, "small"},
                                        {8, "footnotesize"},
                                        {7, "scriptsize"}}) {
        if (points > size - 0.3)
            return QString("\\") + command;
    }
    return "\\tiny";
}

QString tikzShape(const LineArt::Shape& shape, double points)
{
    static const QStringList styles{"neuron", "block", "source", "junction"};
    const QString width = tikzNumber(shape.rect.width() * points) + "pt";
    const QString height = tikzNumber(shape.rect.height() * points) + "pt";
    const bool isOpen = shape.kind == LineArt::Shape::Kind::Box && shape.text.isEmpty();
    return "\\node[" + styles[static_cast<int>(shape.kind)] + (isOpen ? ", fill=none" : "") +
           (width == height ? ", minimum size=" + width
                            : ", minimum width=" + width + ", minimum height=" + height) +
           "] " + (shape.name.isEmpty() ? "" : '(' + shape.name + ") ") + "at " +
           tikzPoint(shape.rect.center()) + ' ' + tikzText(shape.text) + ';';
}

QString tikzLine(const LineArt::Line& line)
{
    QStringList options;
    if (line.hasHead)
        options << (line.hasTail ? "<->" : "->");
    if (line.isDashed)
        options << "densely dashed";
    if (line.isBroad)
        options << "line width=2.5pt";
    QStringList path;
    if (line.from.isEmpty()) {
        for (const QPointF point : line.points)
            path << tikzPoint(point);
    } else if (line.control) { // The same parabola as a cubic.
        const auto control = [&](QPointF end) { return tikzPoint((end + 2 * *line.control) / 3); };
        path << '(' + line.from + ") .. controls " + control(line.points.first()) + " and " +
                    control(line.points.last()) + " .. (" + line.to + ')';
    } else {
        path << '(' + line.from + ')' << '(' + line.to + ')';
    }
    return "\\draw" + (options.isEmpty() ? "" : '[' + options.join(", ") + ']') + ' ' + path.join(" -- ") +
           ';';
}

QString tikzLabel(const LineArt::Text& text)
{
    const QString anchor = text.alignment == Qt::AlignLeft     ? "[anchor=west]"
                           : text.alignment == Qt::AlignRight  ? "[anchor=east]"
                           : text.alignment == Qt::AlignTop    ? "[anchor=north, inner ysep=2pt]"
                           : text.alignment == Qt::AlignBottom ? "[anchor=south, inner ysep=2pt]"
                                                               : "";
    return "\\node" + anchor + " at " + tikzPoint(text.at) + ' ' + tikzText(text.markup) + ';';
}
} // namespace

QString tikzOf(const LineArt& art, double points, double type)
{
    // Lines go under the shapes, except those that need a shape's name. A box on such a line then covers it.
    QStringList body;
    const auto addLines = [&](bool areNamed) {
        for (const LineArt::Line& line : art.lines) {
            if (line.from.isEmpty() != areNamed)
                body << tikzLine(line);
        }
    };
    const auto addShapes = [&](bool areNamed) {
        for (const LineArt::Shape& shape : art.shapes) {
            if (shape.name.isEmpty() != areNamed)
                body << tikzShape(shape, points);
        }
    };
    addLines(false);
    addShapes(true);
    addLines(true);
    addShapes(false);
    for (const LineArt::Text& text : art.texts)
        body << tikzLabel(text);
    const QString text = body.join('\n');
    const QString package = fontPackageFor(text);
    return QString(R"(% Needs \usepackage{tikz,amsmath}%3
\begin{tikzpicture}[x=%1pt, y=%1pt, >=latex, semithick, font=%2, inner sep=0pt,
  neuron/.style={circle, draw, fill=white}, block/.style={draw, fill=white},
  source/.style={fill}, junction/.style={circle, fill}]
)")
               .arg(QString::number(points, 'g', 3), tikzFont(points * type),
                    package.isEmpty() ? package : ' ' + package) +
           text + "\n\\end{tikzpicture}\n";
}

} // namespace nc
