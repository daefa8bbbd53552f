#include "ui/window/scenes/scene_strip.h"

#include "ui/course/slides.h"
#include "ui/text/translate.h"
#include "ui/text/typesetter.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/card.h"
#include "ui/window/scenes/scene_commands.h"

#include <QApplication>
#include <QBoxLayout>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollArea>
#include <QToolButton>

namespace nc {

namespace {
constexpr QSize sceneTileSize(152, 106);
constexpr QRect scenePictureRect(4, 4, 144, 81);
} // namespace

class SceneStrip::Tile : public QWidget {
public:
    Tile(SceneStrip& strip, std::size_t index) : m_strip(strip), m_index(index)
    {
        setObjectName(QString("scene%1").arg(index + 1));
        setAccessibleName(SceneStrip::tr("Scene %1").arg(index + 1));
        setFixedSize(sceneTileSize);
        setFocusPolicy(Qt::StrongFocus);
    }

private:
    void paintEvent(QPaintEvent*) override
    {
        if (m_index >= m_strip.m_session.notes().scenes.size())
            return;
        const LessonScene& scene = m_strip.m_session.notes().scenes[m_index];
        const bool isChosen = m_strip.m_chosen == m_index;
        QPainter painter(this);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter.setOpacity(scene.canBeShown() ? 1 : 0.35);
        painter.drawImage(scenePictureRect, m_strip.m_pictures[m_index].image);
        painter.setOpacity(1);
        painter.setPen(QPen(isChosen ? theme()(Colour::Positive) : theme()(Colour(Colour::Muted).pale(0.4)),
                            isChosen && hasFocus() ? 3
                            : isChosen             ? 2
                                                   : 1));
        painter.drawRoundedRect(QRectF(scenePictureRect).adjusted(-1, -1, 1, 1), 4, 4);
        const Message what = !scene.canBeShown()                    ? Message::tr("skipped: run changed")
                             : scene.kind != LessonScene::Kind::Run ? Message()
                             : scene.isOutdated ? Message::tr("step %1 of its own run").arg(scene.step)
                                                : Message::tr("step %1").arg(scene.step);
        elided(QString("\\b{%1}  ").arg(m_index + 1) + markup(what), {leastType}, width() - 6)
            .paintAt(painter, {4, height() - 9.0}, Qt::AlignLeft,
                     !scene.canBeShown() ? theme().alarm
                     : scene.isOutdated  ? theme().accent
                                         : theme().muted);
    }

    /// The place in the row that a point of this tile lies over.
    std::size_t placeAt(QPointF point) const
    {
        const double pitch = width() + m_strip.m_row->spacing();
        return static_cast<std::size_t>(
            std::clamp(static_cast<double>(m_index) + std::floor(point.x() / pitch), 0.0,
                       static_cast<double>(m_strip.m_tiles.size() - 1)));
    }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        setCursor(Qt::ClosedHandCursor);
        m_strip.choose(placeAt(event->position()));
    }

    void mouseReleaseEvent(QMouseEvent* event) override
    {
        unsetCursor();
        if (event->button() != Qt::LeftButton)
            return;
        if (const std::size_t to = placeAt(event->position()); to != m_index) {
            m_strip.m_commands.move(m_index, to);
            return;
        }
        m_strip.choose(m_index);
        if (m_strip.m_session.notes().scenes[m_index].kind == LessonScene::Kind::Run)
            m_strip.m_commands.show(m_index);
    }

    void mouseDoubleClickEvent(QMouseEvent*) override { m_strip.m_commands.edit(m_index); }
    void contextMenuEvent(QContextMenuEvent* event) override
    {
        m_strip.showMenu(m_index, event->globalPos());
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        const bool moves = event->modifiers().testFlag(Qt::AltModifier);
        if (event->key() == Qt::Key_Delete)
            m_strip.m_commands.remove(m_index);
        else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            m_strip.m_commands.edit(m_index);
        else if (moves && event->key() == Qt::Key_Left && m_index > 0)
            m_strip.m_commands.move(m_index, m_index - 1);
        else if (moves && event->key() == Qt::Key_Right && m_index + 1 < m_strip.m_tiles.size())
            m_strip.m_commands.move(m_index, m_index + 1);
        else
            QWidget::keyPressEvent(event);
    }

    SceneStrip& m_strip;
    std::size_t m_index;
};

SceneStrip::SceneStrip(Session& session, SceneCommands& commands)
    : m_session(session), m_commands(commands), m_scroller(new QScrollArea)
{
    setObjectName("card");
    auto* content = new QWidget;
    content->setObjectName("clear");
    m_row = new QHBoxLayout(content);
    m_row->setContentsMargins({});
    m_row->setSpacing(4);
    m_row->addStretch(1);
    m_scroller->setWidget(content);
    m_scroller->setWidgetResizable(true);
    m_scroller->viewport()->setObjectName("clear");
    m_scroller->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    m_scroller->setFixedHeight(sceneTileSize.height() + 10);

    auto* buttons = new QVBoxLayout;
    buttons->setSpacing(0);
    for (QToolButton* button :
         {createButton(tr("Keep this scene"), tr("Keep the screen as it is now (Ctrl+B)"),
                       [&commands] { commands.keepScreen(); }),
          createButton(tr("Title or question"), tr("Add a scene that has only words"),
                       [&commands] { commands.addCard(); }),
          createButton(tr("Hide the scenes"), {}, [this] { hide(); })}) {
        button->setObjectName("link");
        buttons->addWidget(button);
    }
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 4, 8, 0);
    layout->addLayout(buttons);
    layout->addWidget(m_scroller, 1);

    m_painting.setSingleShot(true);
    connect(&m_painting, &QTimer::timeout, this, &SceneStrip::paintNextPicture);
    connect(&session.documents(), &Documents::changed, this, &SceneStrip::rebuild);
    connect(&commands, &SceneCommands::chosen, this, [this](std::size_t index) {
        show();
        choose(index);
    });
    hide();
}

void SceneStrip::showEvent(QShowEvent*)
{
    rebuild();
}

void SceneStrip::rebuild()
{
    if (!isVisible())
        return;
    const Experiment& experiment = m_session.document().experiment();
    const std::vector<LessonScene>& scenes = experiment.notes.scenes;
    const std::size_t count = std::min<std::size_t>(scenes.size(), 500);
    for (; m_tiles.size() > count; m_tiles.pop_back()) {
        m_tiles.back()->hide();
        m_tiles.back()->deleteLater();
    }
    while (m_tiles.size() < count) {
        m_tiles.push_back(new Tile(*this, m_tiles.size()));
        m_row->insertWidget(static_cast<int>(m_tiles.size()) - 1, m_tiles.back());
    }
    m_pictures.resize(count);
    for (std::size_t i = 0; i < count; ++i) {
        m_tiles[i]->setToolTip(asTip(
            scenes[i].isOutdated
                ? mismatchOf(scenes[i], experiment)
                : tr("Click to go there, double-click to edit its words, or drag it to another place")));
        m_tiles[i]->update();
    }
    m_painting.start(150); // Not for each letter that is typed.
}

void SceneStrip::paintNextPicture()
{
    const Experiment& experiment = m_session.document().experiment();
    for (std::size_t i = 0; i < m_pictures.size() && isVisible() && !m_previewer.isBusy(); ++i) {
        LessonScene scene = completed(experiment.notes.scenes[i], experiment);
        scene.isOutdated = false;
        if (!m_pictures[i].image.isNull() && m_pictures[i].scene == scene)
            continue;
        const auto paint = [this, i, scene](const std::shared_ptr<const Snapshot>& snapshot) {
            if (i < m_pictures.size()) {
                m_pictures[i] = {scene, snapshot,
                                 slideImage(scene, snapshot, theme(), 3 * scenePictureRect.width())
                                     .scaledToWidth(qRound(scenePictureRect.width() * devicePixelRatioF()),
                                                    Qt::SmoothTransformation)};
                m_tiles[i]->update();
            }
            m_painting.start(0);
        };
        const Picture& old = m_pictures[i];
        if (!scene.run || (old.snapshot && old.scene.run == scene.run && old.scene.step == scene.step))
            paint(std::shared_ptr(old.snapshot));
        else
            m_previewer.fetch(
                {*scene.run, scene.step, 0, selectedIn(scene.framing, scene.run->start->network)}, paint);
        return;
    }
}

void SceneStrip::choose(std::size_t index)
{
    m_chosen = index;
    update();
    if (index >= m_tiles.size())
        return;
    if (isAncestorOf(QApplication::focusWidget()))
        m_tiles[index]->setFocus();
    QTimer::singleShot(0, m_tiles[index],
                       [this, tile = m_tiles[index]] { m_scroller->ensureWidgetVisible(tile); });
}

void SceneStrip::showMenu(std::size_t index, QPoint globalAt)
{
    const LessonScene& scene = m_session.notes().scenes[index];
    choose(index);
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Edit its words…"), [=, this] { m_commands.edit(index); });
    if (scene.kind != LessonScene::Kind::Card)
        menu->addAction(tr("Go to this scene"), [=, this] { m_commands.show(index); });
    menu->addAction(tr("Replace its picture by the screen"),
                    [=, this] { m_commands.replaceByScreen(index); });
    if (scene.isOutdated)
        menu->addAction(scene.run ? tr("Use the experiment's present run") : tr("It still holds"),
                        [=, this] { m_commands.renew(index); });
    menu->addSeparator();
    menu->addAction(tr("Move earlier"), [=, this] { m_commands.move(index, index - 1); })
        ->setEnabled(index > 0);
    menu->addAction(tr("Move later"), [=, this] { m_commands.move(index, index + 1); })
        ->setEnabled(index + 1 < m_tiles.size());
    menu->addAction(tr("Remove"), [=, this] { m_commands.remove(index); });
    menu->popup(globalAt);
}

} // namespace nc
