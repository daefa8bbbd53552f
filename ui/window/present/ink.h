#pragma once

#include <QWidget>

#include <map>

namespace nc {

/// What a lecturer draws over the stage, and the black that blanks it. It covers its parent.
class Ink : public QWidget {
    Q_OBJECT

public:
    enum class Tool { None, Pen, Eraser };
    /// The scene's place in the lecture, and the panel that is enlarged.
    using Sheet = std::pair<std::pair<int, std::size_t>, std::string>;

    explicit Ink(QWidget* parent);

    Tool tool() const { return m_tool; }
    void setTool(Tool tool);
    bool isBlank() const { return m_isBlank; }
    void setBlank(bool isBlank);
    /// Each sheet keeps its own strokes.
    void turnTo(const Sheet& sheet);
    void wipe();
    void wipeAll();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void suit();

    std::map<Sheet, std::vector<QPolygonF>> m_strokes;
    Sheet m_sheet;
    Tool m_tool = Tool::None;
    bool m_isBlank = false;
};

} // namespace nc
