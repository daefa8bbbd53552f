#include "ui/explorer/explorer.h"

#include "ui/editor/formula_dialog.h"
#include "ui/explorer/gallery.h"
#include "ui/export/destination.h"
#include "ui/export/figure_export.h"
#include "ui/session/session.h"
#include "ui/text/markup.h"
#include "ui/text/translate.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/figure_view.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/markup_label.h"
#include "ui/widgets/parameter_field.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace nc {

namespace {
QString factsOf(const Activation& f)
{
    QStringList asymptotes;
    for (const Asymptote line : asymptotesOf(f))
        asymptotes << "$y = " + (line.slope == 0 ? rounded(line.level) : "s") + '$';
    const auto entry = [](const Message& name, const QString& text) {
        return "\\b{" + markup(name) + "}  " + text;
    };
    if (f.kind->typed) // Sampling cannot tell whether an end is reached.
        return markup(f.kind->use) + '\n' +
               entry(Message::tr("Range"), markup(Message::tr("about %1").arg(rangeText(f))));
    QStringList lines{markup(f.kind->use), entry(Message::tr("Range"), escaped(rangeText(f)))};
    if (!f.isOfLayer())
        lines << entry(Message::tr("Asymptotes"),
                       asymptotes.isEmpty() ? markup(Message::tr("none")) : asymptotes.join(",  "));
    lines << entry(Message::tr("Also called"), escaped(aliasesOf(*f.kind).toStdString()));
    return lines.join('\n');
}

Parameter pointParameter()
{
    return {.id = "s",
            .title = Message::tr("Sum $s$"),
            .help = Message::tr("Where the point and its tangent stand. You can also drag the point."),
            .sliderLow = -5,
            .sliderHigh = 5};
}
} // namespace

ActivationExplorer::ActivationExplorer(Session& session, const Activation& first, QWidget* parent)
    : QWidget(parent), m_session(session), m_gallery(new ActivationGallery), m_view(new FigureView),
      m_notice(new QLabel)
{
    auto* back = new QPushButton("← " + tr("Back to the experiment"));
    back->setObjectName("back");
    back->setToolTip(tr("Escape"));
    connect(back, &QPushButton::clicked, this, &ActivationExplorer::backWanted);
    m_notice->setTextFormat(Qt::PlainText);
    m_notice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* top = new QHBoxLayout;
    top->addWidget(back);
    top->addWidget(m_notice, 1);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(8, 8, 8, 8);
    grid->setSpacing(8);
    grid->addLayout(top, 0, 0, 1, 2);
    grid->addWidget(m_gallery, 1, 0, 2, 1);
    grid->addWidget(m_plotCard = createPlotCard(), 1, 1);
    grid->addWidget(m_factsCard = createFactsCard(), 2, 1);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(1, 1);
    setFocusProxy(m_gallery);

    connect(m_gallery, &ActivationGallery::chosen, this, &ActivationExplorer::choose);
    QToolButton* own = createButton(tr("Your own…"), tr("Type a formula for f(s)"), [this] {
        askForFormula(this, current(), [this](const Activation& f) { choose(*f.kind, false); });
    });
    own->setObjectName("link");
    m_gallery->addToHeader(own);
    connect(m_gallery, &Card::fillToggled, this,
            [this] { m_factsCard->setVisible(m_factsCard->isHidden()); });
    connect(m_factsCard, &Card::fillToggled, this, [this] { m_gallery->setVisible(m_gallery->isHidden()); });
    connect(m_plotCard, &Card::fillToggled, this, [this] {
        const bool isFilled = m_gallery->isHidden() && m_factsCard->isHidden();
        m_gallery->setVisible(isFilled);
        m_factsCard->setVisible(isFilled);
    });
    // The window's status line is out of sight.
    connect(&session, &Session::noticed, this, [this](const QString& text, Session::Tone tone) {
        m_notice->setText(text);
        m_notice->setStyleSheet("color: " +
                                (tone == Session::Tone::Failure ? theme().alarm : theme().muted).name());
    });
    display({first}, 0);
}

LessonScene ActivationExplorer::scene() const
{
    LessonScene scene{.kind = LessonScene::Kind::Explorer, .functions = m_functions, .point = look().point};
    std::swap(scene.functions.front(), scene.functions[m_current]); // The first carries the point.
    if (const std::optional<QRectF> zoom = m_view->zoom())
        scene.framing.zooms["main"] = {zoom->left(), zoom->top(), zoom->right(), zoom->bottom()};
    return scene;
}

void ActivationExplorer::showScene(const LessonScene& scene, std::optional<QRectF> zoom)
{
    m_point = scene.point.value_or(m_point);
    m_tangent->setChecked(scene.point.has_value());
    display(scene.functions, 0);
    if (zoom)
        m_view->setZoom(*zoom);
}

Card* ActivationExplorer::createPlotCard()
{
    auto* card = new Card;
    m_fit = createButton(tr("Fit"), tr("Undo the zoom (double-click)"), [this] { m_view->fit(); });
    m_overlay = createButton(
        tr("Overlay"), tr("Add the functions that you click to the plot, as Ctrl+click does"), [this] {
            m_session.notify(
                m_overlay->isChecked()
                    ? tr("Click functions in the gallery to add them, and again to take them away.")
                    : QString());
        });
    m_overlay->setCheckable(true);
    m_tangent = createButton(tr("Point"), tr("Show a point with its tangent"), [this] { refresh(); });
    m_tangent->setCheckable(true);
    m_tangent->setChecked(true);
    card->addToHeader(m_fit);
    card->addToHeader(m_tangent);
    card->addToHeader(m_overlay);
    const auto subject = [this] {
        return Exportable{figureForExport(), QString::fromStdString(current().kind->id)};
    };
    card->addToHeader(createButton(tr("Export"), tr("Save this figure to a file"),
                                   [this, subject] { askToExport(this, m_session, subject()); }));
    card->addToHeader(createButton(tr("Save values"), tr("Save the plotted values as a CSV table"),
                                   [this] { askToSaveTable(); }));

    auto* formulas = new QHBoxLayout;
    for (MarkupLabel** label : {&m_formula, &m_slopeFormula}) {
        *label = new MarkupLabel({}, {16}, Colour::Ink, MarkupLabel::Overflow::Elide);
        auto* half = new QWidget;
        half->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        half->setFixedHeight(
            84); // Room for three cases, so that the plots keep still from one function to the next.
        (new QHBoxLayout(half))->addWidget(*label, 0, Qt::AlignCenter);
        half->layout()->setContentsMargins({});
        formulas->addWidget(half, 1);
    }
    m_formula->setObjectName("formula");
    m_reading = new MarkupLabel({}, {14}, Colour::Accent, MarkupLabel::Overflow::Elide);
    m_reading->setObjectName("reading");
    card->body().addLayout(formulas);
    card->body().addWidget(m_view, 1);
    card->body().addWidget(m_reading, 0, Qt::AlignHCenter);

    m_view->setObjectName("explorer");
    connect(m_view, &FigureView::zoomChanged, this, &ActivationExplorer::refresh);
    connect(m_view, &FigureView::edited, this,
            [this](const QString&, const Change& change) { applyDrag(change); });
    connect(m_view, &FigureView::menuOpening, this,
            [this, subject](QMenu& menu) { addExportActions(menu, m_session, subject()); });
    return card;
}

Card* ActivationExplorer::createFactsCard()
{
    auto* card = new Card;
    card->setMinimumHeight(196);
    m_facts = new MarkupLabel({}, {13.5});
    m_facts->setObjectName("facts");
    m_curves = new FlowLayout;
    auto* words = new QVBoxLayout;
    words->addWidget(m_facts);
    words->addStretch(1);
    words->addLayout(m_curves);

    auto* form = new QWidget;
    form->setFixedWidth(300);
    m_settings = new QVBoxLayout(form);
    m_settings->setContentsMargins({});
    m_settings->setSpacing(2);
    m_settings->setAlignment(Qt::AlignTop);

    auto* row = new QHBoxLayout;
    row->setContentsMargins(4, 2, 4, 0);
    row->setSpacing(24);
    row->addLayout(words, 1);
    row->addWidget(form);
    card->body().addLayout(row, 1);
    return card;
}

void ActivationExplorer::choose(const ActivationKind& kind, bool isAdded)
{
    const Activation f(kind);
    std::vector<Activation> functions = m_functions;
    if (!(isAdded || m_overlay->isChecked()) || f.isOfLayer() || current().isOfLayer()) {
        m_view->fit();
        functions = {f};
    } else if (std::erase_if(functions, [&](const Activation& each) { return each.kind == &kind; }) == 0 ||
               functions.empty()) {
        functions.push_back(f);
    }
    const std::size_t last = functions.size() - 1;
    display(std::move(functions), last);
}

void ActivationExplorer::display(std::vector<Activation> functions, std::size_t current)
{
    if (functions.size() > mostOverlaid) {
        m_session.notify(
            tr("At most %n curve(s) can be told apart. Remove one first.", nullptr, mostOverlaid),
            Session::Tone::Failure);
        return;
    }
    m_functions = std::move(functions);
    m_current = current;
    m_gallery->mark(m_functions);
    rebuildControls();
    refresh();
}

void ActivationExplorer::rebuildControls()
{
    clearLayout(*m_settings);
    clearLayout(*m_curves);
    m_fields.clear();
    m_pointField = nullptr;
    if (current().isOfLayer())
        return;
    for (const Parameter& parameter : current().kind->parameters) {
        m_settings->addWidget(m_fields.emplace_back(new ParameterField(parameter)));
        connect(m_fields.back(), &ParameterField::edited, this, [this, &parameter](double value) {
            current().settings.set(parameter.id, value);
            refresh();
        });
    }
    m_settings->addWidget(m_pointField = new ParameterField(pointParameter()));
    connect(m_pointField, &ParameterField::edited, this, [this](double value) {
        m_point = value;
        m_tangent->setChecked(true);
        refresh();
    });

    const auto addLink = [this](const QString& text, const QString& tip,
                                const std::function<void()>& clicked) {
        QToolButton* link = createButton(text, tip, clicked);
        link->setObjectName("link");
        m_curves->addWidget(link);
    };
    if (variationsOf(current()).size() > 1) {
        addLink(tr("Compare values"), tr("Draw this function at several values of its parameter"),
                [this] { display(variationsOf(current()), 0); });
        addLink(tr("Keep this curve"), tr("Leave this curve in the plot, and go on with a copy"), [this] {
            std::vector<Activation> functions = m_functions;
            functions.push_back(current());
            display(functions, functions.size() - 1);
        });
    }
    if (m_functions.size() > 1) {
        addLink(tr("Next curve"), tr("Move the point and the sliders to another curve"),
                [this] { display(m_functions, (m_current + 1) % m_functions.size()); });
        addLink(tr("Remove this curve"), {}, [this] {
            std::vector<Activation> functions = m_functions;
            functions.erase(functions.begin() + static_cast<std::ptrdiff_t>(m_current));
            display(functions, functions.size() - 1);
        });
    }
}

ActivationLook ActivationExplorer::look() const
{
    return {.zoom = m_view->zoom(),
            .point = m_tangent->isChecked() ? std::optional(m_point) : std::nullopt,
            .marked = m_current,
            .layerSums = m_layerSums};
}

void ActivationExplorer::refresh()
{
    ActivationLook onScreen = look();
    onScreen.showsFormulas = false;
    onScreen.setSum = [](Draft& draft, Index neuron, double s) { draft.setup.probe.input(neuron) = s; };
    Figure figure = activationFigure(m_functions, onScreen);
    figure.columns = 2;

    const Activation& f = current();
    m_plotCard->setTitle(figure.title);
    m_factsCard->setTitle(m_functions.size() == 1 ? markup(f.kind->title)
                                                  : markup(Message::tr("%1 · curve %2 of %3")
                                                               .arg(f.kind->title)
                                                               .arg(m_current + 1)
                                                               .arg(m_functions.size())));
    m_formula->setMarkup(activationFormula(f, GraphOf::Value));
    m_slopeFormula->setMarkup(f.isCompetitive() ? markup(Message::tr("It has no derivative."))
                                                : activationFormula(f, GraphOf::Slope));
    m_reading->setMarkup(f.isOfLayer() ? markup(Message::tr("Drag the bars on the left."))
                                       : escaped(figure.reading.toStdString()));
    m_tangent->setEnabled(!f.isOfLayer());
    m_overlay->setEnabled(!f.isOfLayer());
    m_facts->setMarkup(factsOf(f));
    for (ParameterField* field : m_fields)
        field->setValue(f.settings[field->parameter().id]);
    if (m_pointField)
        m_pointField->setValue(m_point);
    m_fit->setVisible(m_view->zoom().has_value());
    m_view->setAccessibleName(markupToPlain(figure.title));
    m_view->setFigure(std::move(figure));
}

/// A figure edits a draft, so the sums travel in the probe of an empty one.
void ActivationExplorer::applyDrag(const Change& change)
{
    Draft draft;
    Vector& sums = draft.setup.probe.input;
    sums = current().isOfLayer() ? m_layerSums : Vector(Vector::Constant(1, m_point));
    change(draft);
    if (current().isOfLayer())
        m_layerSums = sums;
    else
        m_point = sums(0);
    refresh();
}

Figure ActivationExplorer::figureForExport() const
{
    Figure figure = activationFigure(m_functions, look());
    if (!figure.reading.isEmpty())
        figure.caption += (figure.caption.isEmpty() ? "" : "\n") + escaped(figure.reading.toStdString());
    return figure;
}

void ActivationExplorer::askToSaveTable()
{
    askAndWriteCsv(this, m_session, QString::fromStdString(current().kind->id), [this](char decimalMark) {
        return activationTable(m_functions, look(), decimalMark).toStdString();
    });
}

} // namespace nc
