#include "ui/widgets/undo_actions.h"

#include "ui/text/translate.h"

namespace nc {

QList<QAction*> createUndoActions(Documents& documents, QObject* parent)
{
    const auto create = [&](const Message& verb, const QList<QKeySequence>& keys, auto nameOf, auto act) {
        auto* action = new QAction(parent);
        action->setShortcuts(keys);
        const auto follow = [=, &documents] {
            const QString name = std::invoke(nameOf, documents);
            action->setText((plain(verb) + ' ' + name).trimmed());
            action->setEnabled(!name.isEmpty());
        };
        QObject::connect(&documents, &Documents::changed, action, follow);
        QObject::connect(action, &QAction::triggered, &documents, act);
        follow();
        return action;
    };
    return {create(Message::tr("&Undo"), {QKeySequence::Undo}, &Documents::undoAction, &Documents::undo),
            create(Message::tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
                   &Documents::redoAction, &Documents::redo)};
}

} // namespace nc
