#pragma once

#include "ui/figures/catalogue.h"
#include "ui/widgets/card.h"

class QLabel;

namespace nc {

class FigureView;
class FlowLayout;
class ParameterField;
class Session;

/// One of the window's places for a figure, with the tools and controls that the figure asks for.
class FigurePanel : public Card {
    Q_OBJECT

public:
    FigurePanel(Session& session, FigureKind::Place place, QWidget* parent = nullptr);

    FigureView& view() { return *m_view; }
    /// Null if nothing suits the scene.
    const FigureKind* kind() const { return m_kind; }
    std::optional<QRectF> zoom() const override;
    void setZoom(std::optional<QRectF> zoom) override;

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void askToExport();
    void suitHeader();
    void refresh();
    void rebuildControls(const Figure& figure);
    void chooseTool(int tool);
    void listFigures(QMenu& menu);

    Session& m_session;
    FigureKind::Place m_place;
    const FigureKind* m_kind = nullptr;
    FigureView* m_view;
    QLabel* m_reading;
    QToolButton* m_fit;
    QToolButton* m_export = nullptr;
    QHBoxLayout* m_headerControls;
    FlowLayout* m_controls;
    std::vector<QToolButton*> m_tools;
    std::vector<ParameterField*> m_fields;
    QString m_controlsKey;
    QString m_axesKey;
};

} // namespace nc
