#include "ui/explorer/gallery.h"

#include "ui/diagram/glyph.h"
#include "ui/text/translate.h"
#include "ui/text/typesetter.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/scroller.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>

namespace nc {

namespace {
using ActivationFamily = ActivationKind::Family;

Message familyTitle(ActivationFamily family)
{
    switch (family) {
    case ActivationFamily::Step:
        return Message::tr("Steps");
    case ActivationFamily::Linear:
        return Message::tr("Linear");
    case ActivationFamily::Sigmoid:
        return Message::tr("Sigmoids");
    case ActivationFamily::Radial:
        return Message::tr("Radial");
    case ActivationFamily::Modern:
        return Message::tr("Modern");
    case ActivationFamily::Layer:
        return Message::tr("Of a whole layer");
    case ActivationFamily::Other:
        break;
    }
    return Message::tr("Others");
}

/// All that a function can be found by.
QStringList namesOf(const ActivationKind& kind)
{
    return aliasesOf(kind).split(", ")
           << QString::fromStdString(kind.id) << QString::fromStdString(kind.title.plain())
           << plain(kind.title) << plain(familyTitle(kind.family));
}

constexpr QSize thumbnailSize(82, 60);

class ActivationThumbnail : public QAbstractButton {
public:
    explicit ActivationThumbnail(const ActivationKind& kind) : m_function(kind)
    {
        setObjectName(QString::fromStdString(kind.id));
        setText(plain(kind.title));
        setToolTip(asTip(text() + ": " + aliasesOf(kind)));
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setFixedSize(thumbnailSize);
    }

    bool wasClickedToAdd() const { return m_adds; }

private:
    void nextCheckState() override {} // The explorer says what is shown.
    void mouseReleaseEvent(QMouseEvent* event) override
    {
        m_adds = event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
        QAbstractButton::mouseReleaseEvent(event);
        m_adds = false;
    }
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const Colour blue = Colour::Positive;
        painter.setPen(QPen(isChecked() || hasFocus() ? theme()(blue) : theme().faint, hasFocus() ? 2 : 1));
        painter.setBrush(isChecked() || underMouse() ? theme()(blue.pale(0.1)) : theme().paper);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        paintActivationGlyph(painter, m_function, {20, 7, 42, 20}, isChecked() ? theme()(blue) : theme().ink);
        const QRect room = rect().adjusted(3, 29, -3, -1);
        constexpr int flags = int{Qt::AlignCenter} | Qt::TextWordWrap;
        // Some languages have words too long for the usual size.
        for (const double size : {11, 10, 9, 8}) {
            painter.setFont(TextStyle{size}.font());
            if (room.contains(painter.boundingRect(room, flags, text())))
                break;
        }
        painter.setPen(isChecked() ? theme().ink : theme().muted);
        painter.drawText(room, flags, text());
    }

    Activation m_function;
    bool m_adds = false;
};
} // namespace

QString aliasesOf(const ActivationKind& kind)
{
    QStringList names;
    for (const std::string& alias : kind.aliases)
        names << QString::fromStdString(alias);
    return names.join(", ");
}

ActivationGallery::ActivationGallery(QWidget* parent)
    : Card(parent), m_search(new QLineEdit), m_nothing(new QLabel(tr("No function has such a name.")))
{
    setTitle(markup(Message::tr("Activation functions")));
    m_search->setObjectName("search");
    m_search->setAccessibleName(tr("Search"));
    m_search->setPlaceholderText(tr("Search by any name: hardlim, ReLU, пороговая…"));
    m_search->setClearButtonEnabled(true);
    setFocusProxy(m_search);
    body().addWidget(m_search);

    auto* content = new QWidget;
    content->setObjectName("clear");
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(2, 4, 0, 0);
    column->setSpacing(6);
    std::map<ActivationFamily, QWidget*> groups;
    for (const ActivationKind& kind : activationKinds()) {
        QWidget*& group = groups[kind.family];
        if (!group) {
            group = new QWidget;
            auto* grid = new QGridLayout(group);
            grid->setContentsMargins({});
            grid->setSpacing(4);
            grid->setColumnStretch(columns, 1);
            auto* heading = new QLabel(plain(familyTitle(kind.family)));
            heading->setObjectName("heading");
            grid->addWidget(heading, 0, 0, 1, columns + 1);
        }
        auto* thumbnail = new ActivationThumbnail(kind);
        connect(thumbnail, &QAbstractButton::clicked, this,
                [this, &kind, thumbnail] { emit chosen(kind, thumbnail->wasClickedToAdd()); });
        m_entries.push_back({&kind, thumbnail, group});
    }
    for (const auto& [family, group] : groups)
        column->addWidget(group);
    m_nothing->setObjectName("quiet");
    column->addWidget(m_nothing);
    column->addStretch(1);

    body().addWidget(new Scroller(content), 1);
    filter();
    setFixedWidth(columns * (thumbnailSize.width() + 4) + 30);

    connect(m_search, &QLineEdit::textChanged, this, &ActivationGallery::filter);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        // A whole name beats a part of one: "tanh" is also in "hard tanh".
        const auto best = std::ranges::max_element(m_entries, {}, [this](const Entry& entry) {
            return std::pair(!entry.thumbnail->isHidden(),
                             namesOf(*entry.kind).contains(m_search->text().trimmed(), Qt::CaseInsensitive));
        });
        if (!best->thumbnail->isHidden())
            emit chosen(*best->kind, false);
    });
}

void ActivationGallery::filter()
{
    const QString wanted = m_search->text().trimmed();
    std::map<QWidget*, int> found;
    for (const auto& [kind, thumbnail, group] : m_entries) {

        const bool matches = !namesOf(*kind).filter(wanted, Qt::CaseInsensitive).isEmpty();
        int& count = found[group];
        auto* grid = static_cast<QGridLayout*>(group->layout());
        grid->removeWidget(thumbnail);
        grid->addWidget(thumbnail, 1 + count / columns, count % columns);
        thumbnail->setVisible(matches);
        count += matches ? 1 : 0;
    }
    for (const auto& [group, count] : found)
        group->setVisible(count > 0);
    m_nothing->setVisible(std::ranges::all_of(found, [](const auto& each) { return each.second == 0; }));
}

void ActivationGallery::mark(const std::vector<Activation>& functions)
{
    for (const Entry& entry : m_entries)
        entry.thumbnail->setChecked(std::ranges::count(functions, entry.kind, &Activation::kind) > 0);
}

} // namespace nc
