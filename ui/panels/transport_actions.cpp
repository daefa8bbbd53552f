#include "ui/panels/transport_actions.h"

#include "ui/session/session.h"
#include "ui/text/translate.h"

#include <QAction>
#include <QApplication>
#include <QWidget>

namespace nc {

namespace {
void moveThroughStops(Player& player)
{
    player.pause();
    player.sync();
    const Snapshot& now = *player.snapshot();
    const bool hasPhases = now.next && player.phase() + 1 < std::ssize(now.next->lines);
    const auto stop = std::ranges::upper_bound(player.stops(), now.step());
    if (hasPhases || stop == player.stops().end())
        player.phaseForward();
    else
        player.seek(*stop);
}

void moveBackThroughStops(Player& player)
{
    player.pause();
    player.sync();
    const Step step = player.snapshot()->step();
    const auto stop = std::ranges::lower_bound(player.stops(), step);
    if (player.phase() > 0 || stop == player.stops().end())
        player.phaseBack();
    else if (player.phase() == 0)
        player.seek(step);
    else
        player.seek(stop == player.stops().begin() ? 0 : *std::prev(stop));
}
} // namespace

TransportActions::TransportActions(Session& session, QObject* parent)
{
    Player& player = session.player();
    const auto create = [parent](const char* name, const Message& text, const QKeySequence& key,
                                 const std::function<void()>& act) {
        auto* action = new QAction(plain(text), parent);
        action->setObjectName(name);
        action->setShortcut(key);
        action->setToolTip(action->text() + " (" + key.toString(QKeySequence::NativeText) + ')');
        QObject::connect(action, &QAction::triggered, action, act);
        return action;
    };
    play = create("play", Message::tr("Play or pause"), Qt::Key_Space, [&player] { player.togglePlaying(); });
    play->setAutoRepeat(false);
    phaseForward = create("phase", Message::tr("Next phase"), Qt::SHIFT | Qt::Key_Right,
                          [&player] { player.phaseForward(); });
    stepForward = create("step", Message::tr("Next step"), Qt::Key_Right, [&player] { player.stepBy(1); });
    epochForward = create("epoch", Message::tr("Next epoch"), Qt::CTRL | Qt::Key_Right,
                          [&player] { player.epochForward(); });
    phaseBack = create("phaseBack", Message::tr("Back a phase"), Qt::SHIFT | Qt::Key_Left,
                       [&player] { player.phaseBack(); });
    stepBack = create("back", Message::tr("Back a step"), Qt::Key_Left, [&player] { player.stepBy(-1); });
    epochBack = create("epochBack", Message::tr("Back an epoch"), Qt::CTRL | Qt::Key_Left,
                       [&player] { player.epochBack(); });
    moveOn = create("moveOn", Message::tr("Next phase or stop"), Qt::Key_PageDown,
                    [&player] { moveThroughStops(player); });
    moveBack = create("moveBack", Message::tr("Previous phase or stop"), Qt::Key_PageUp,
                      [&player] { moveBackThroughStops(player); });
    // The diagram has uses of its own for these keys, and Qt gives a key that two want to neither.
    for (QAction* action : {moveOn, moveBack}) {
        QObject::connect(qApp, &QApplication::focusChanged, action, [action](QWidget*, const QWidget* focus) {
            const bool isTaken =
                focus && std::ranges::count(focus->actions(), action->shortcut(), &QAction::shortcut) > 0;
            action->setShortcutContext(isTaken ? Qt::WidgetShortcut : Qt::WindowShortcut);
        });
    }
    toStart = create("start", Message::tr("Go to the start"), Qt::Key_Home, [&player] { player.seek(0); });
    toEnd = create("end", Message::tr("Go to the end"), Qt::Key_End, [&player] { player.finish(); });
    restart =
        create("restart", Message::tr("Restart"), Qt::CTRL | Qt::Key_R, [&session] { session.restart(); });
    restart->setToolTip(plain(Message::tr("Back to the starting weights, keeping your points and settings")));
    newWeights = create("newWeights", Message::tr("New weights"), Qt::CTRL | Qt::SHIFT | Qt::Key_R,
                        [&session] { session.drawNewWeights(); });
    newWeights->setToolTip(plain(Message::tr("Start again from other random weights")));
}

} // namespace nc
