#pragma once

#include "ui/figures/activation/activation_figure.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QToolButton;

namespace nc {

class ActivationGallery;
class Card;
class FigureView;
class FlowLayout;
class MarkupLabel;
class ParameterField;
class Session;

/// A page for looking at activation functions by themselves. It leaves the open experiment alone.
class ActivationExplorer : public QWidget {
    Q_OBJECT

public:
    /// The session is only for exporting and for notices.
    ActivationExplorer(Session& session, const Activation& first, QWidget* parent = nullptr);

    /// What it shows, as a scene of a lecture.
    LessonScene scene() const;
    void showScene(const LessonScene& scene, std::optional<QRectF> zoom);

    const std::vector<Activation>& functions() const { return m_functions; }

signals:
    void backWanted();

private:
    Card* createPlotCard();
    Card* createFactsCard();
    void choose(const ActivationKind& kind, bool isAdded);
    /// Shows other functions, with the one at `current` in hand.
    void display(std::vector<Activation> functions, std::size_t current);
    void rebuildControls();
    void refresh();
    void applyDrag(const Change& change);
    ActivationLook look() const;
    Figure figureForExport() const;
    void askToSaveTable();
    Activation& current() { return m_functions[m_current]; }

    Session& m_session;
    std::vector<Activation> m_functions;
    std::size_t m_current = 0;
    double m_point = 0.5;
    Vector m_layerSums = ActivationLook().layerSums;

    ActivationGallery* m_gallery;
    Card* m_plotCard = nullptr;
    Card* m_factsCard = nullptr;
    FigureView* m_view;
    QToolButton* m_overlay = nullptr;
    QToolButton* m_tangent = nullptr;
    QToolButton* m_fit = nullptr;
    MarkupLabel* m_formula = nullptr;
    MarkupLabel* m_slopeFormula = nullptr;
    MarkupLabel* m_reading = nullptr;
    MarkupLabel* m_facts = nullptr;
    FlowLayout* m_curves = nullptr;
    QBoxLayout* m_settings = nullptr;
    std::vector<ParameterField*> m_fields;
    ParameterField* m_pointField = nullptr;
    QLabel* m_notice;
};

} // namespace nc
