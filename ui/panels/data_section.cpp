#include "ui/panels/data_section.h"

#include "ui/document/builtin_data.h"
#include "ui/figures/mark_painter.h"
#include "ui/panels/table_import.h"
#include "ui/playback/session.h"
#include "ui/text/translate.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/card.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/markup_label.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace nc {

namespace {
/// A thumbnail of a data set over its name.
class DataTile : public QAbstractButton {
public:
    DataTile(const QString& title, const Dataset& dataset)
    {
        setText(title);
        setToolTip(asTip(title));
        setAccessibleName(title);
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setFixedSize(sizeHint());

        const Samples samples(dataset);
        const Matrix& x = dataset.inputs;
        const Index count = std::min<Index>(x.rows(), 90);
        for (Index i = 0; i < count; ++i) {
            const Index row = i * x.rows() / count;
            const double up = x.cols() > 1           ? x(row, x.cols() > 2 ? 2 : 1)
                              : samples.hasTargets() ? samples.d()(row, 0)
                                                     : 0;
            m_points << QPointF(x(row, 0), up);
            m_labels.push_back(samples.classCount() > 0 ? samples.labels()[row] : -1);
        }
    }

    QSize sizeHint() const override { return {58, 66}; }

private:
    void nextCheckState() override {} // The data in use decides that.

    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const bool isLit = isChecked() || hasFocus();
        painter.setPen(QPen(isLit ? theme()(Colour::Positive) : theme().faint, isLit ? 1.5 : 1));
        painter.setBrush(theme()(Colour(Colour::Positive).pale(underMouse() ? 0.08 : 0)));
        const QRectF picture(1, 1, width() - 2, 48);
        painter.drawRoundedRect(picture, 6, 6);

        const QRectF bounds = m_points.boundingRect().adjusted(-1e-9, -1e-9, 1e-9, 1e-9);
        const double inset = m_points.size() <= 4 ? 14 : 8;
        const Frame frame{picture.adjusted(inset + 2, inset, -inset - 2, -inset),
                          {.low = bounds.left(), .high = bounds.right()},
                          {.low = bounds.top(), .high = bounds.bottom()}};
        for (qsizetype i = 0; i < m_points.size(); ++i)
            paintMarker(painter, theme(),
                        Marker::ofClass(m_labels[i], m_points.size() <= 4    ? 4.5
                                                     : m_points.size() <= 20 ? 3
                                                                             : 1.4),
                        frame.toPixels(m_points[i]));
        elided(escaped(text().toStdString()), {11}, width())
            .paintAt(painter, {width() / 2.0, 52}, Qt::AlignTop, isChecked() ? theme().ink : theme().muted);
    }

    QPolygonF m_points;
    std::vector<int> m_labels;
};

Message summaryOf(const Samples& data)
{
    const Dataset& dataset = data.dataset();
    std::vector<Message> parts;
    if (!dataset.source.empty() && !findById(builtInData(), dataset.source))
        parts.push_back(Message::verbatim("%1").arg(dataset.source));
    parts.push_back(Message::tr("%n sample(s)", nullptr, data.size()));
    if (dataset.inputs.cols() > 2)
        parts.push_back(Message::tr("%n input(s)", nullptr, dataset.inputs.cols()));
    if (dataset.scale != Scale::None)
        parts.push_back(dataset.scale == Scale::Unit ? Message::tr("scaled to length 1")
                                                     : Message::tr("standardised"));
    return joined(parts, " · ");
}
} // namespace

DataSection::DataSection(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_tiles(new FlowLayout),
      m_summary(new MarkupLabel({}, {11.5}, Colour::Muted))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    auto* header = new QHBoxLayout;
    auto* heading = new QLabel(tr("Data"));
    heading->setObjectName("heading");
    header->addWidget(heading, 1);
    auto* open = createButton(tr("Open…"), tr("Train on a table of your own"),
                              [this] { askForTable(this, m_session); });
    open->setObjectName("link");
    header->addWidget(open);
    layout->addLayout(header);
    m_tiles->setSpacing(4);
    layout->addLayout(m_tiles);
    layout->addWidget(m_summary);

    connect(&session.document(), &Document::opened, this, &DataSection::rebuildTiles);
    connect(&session, &Session::sceneChanged, this, &DataSection::refresh);
    rebuildTiles();
}

void DataSection::rebuildTiles()
{
    clearLayout(*m_tiles);
    m_buttons.clear();
    const Experiment& opened = m_session.document().source().opened;
    const std::vector<std::string>& choices = opened.notes.dataChoices;
    const SharedSamples own = opened.run.start->data;
    const auto returnToOwn = [this, start = opened.run.start] {
        m_session.edit(tr("Change the data"), [&](Draft& draft) {
            // The lesson's own weights go with its data, unless the rule has been changed.
            if (draft.setup.stage(0).rule == start->stage(0).rule)
                draft.setup = *start;
            else
                fitToData(draft.setup, start->data->dataset(), Origin::BuiltIn);
            draft.startsAnew = true;
        });
    };
    if (!choices.empty() && own->size() > 0 && std::ranges::count(choices, own->dataset().source) == 0)
        addTile(own->dataset().source, tr("Lesson"), own->dataset(), returnToOwn);
    for (const std::string& id : choices) {
        if (const BuiltInData* entry = findById(builtInData(), id)) {
            const Dataset dataset = id == own->dataset().source ? own->dataset() : builtInDataset(id);
            addTile(id, plain(entry->title), dataset,
                    [this, dataset, entry] { m_session.useData(dataset, entry->origin); });
        }
    }
    m_shown = nullptr;
    refresh();
}

void DataSection::addTile(const std::string& source, const QString& title, const Dataset& dataset,
                          const std::function<void()>& choose)
{
    auto* tile = new DataTile(title, dataset);
    connect(tile, &QAbstractButton::clicked, this, choose);
    m_tiles->addWidget(tile);
    m_buttons.emplace_back(source, tile);
}

void DataSection::refresh()
{
    const SharedSamples& data = m_session.scene().state().setup.data;
    if (std::exchange(m_shown, data) == data)
        return;
    for (const auto& [source, button] : m_buttons)
        button->setChecked(source == data->dataset().source);
    m_summary->setMarkup(markup(summaryOf(*data)));
}

} // namespace nc
