#include "ui/explorer/activation_menu.h"

#include "ui/document/lessons.h"
#include "ui/text/markup.h"
#include "ui/text/translate.h"
#include "ui/window/main_window.h"

#include <QFileInfo>
#include <QMenu>

namespace nc {

void fillActivationMenu(QMenu& menu, MainWindow& window)
{
    for (const Lesson& lesson : lessons()) {
        if (!QFileInfo(lesson.path).fileName().startsWith('1')) // The first chapter is on one neuron.
            continue;
        menu.addAction(markupToPlain(localised(openLesson(lesson.id).notes.title)),
                       [&window, &lesson] { window.session().open(openLesson(lesson.id), {}, lesson.id); });
    }
}

} // namespace nc
