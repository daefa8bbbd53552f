#include "ui/window/activation_menu.h"

#include "ui/explorer/explorer.h"
#include "ui/files/lessons.h"
#include "ui/text/markup.h"
#include "ui/text/translate.h"
#include "ui/window/main_window.h"

#include <QFileInfo>
#include <QMenu>

namespace nc {

ActivationExplorer& showExplorer(MainWindow& window)
{
    const Scene& scene = window.session().scene();
    const std::optional<NeuronId> neuron = scene.focus();
    const std::optional<Activation> inUse =
        neuron ? scene.network().layers[neuron->layer].activation : std::nullopt;
    auto* explorer = new ActivationExplorer(window.session(), inUse.value_or(Activation("logistic")));
    QObject::connect(explorer, &ActivationExplorer::backWanted, &window,
                     [&window] { window.showPage(nullptr); });
    window.showPage(explorer);
    return *explorer;
}

void fillActivationMenu(QMenu& menu, MainWindow& window)
{
    menu.addAction(plain(Message::tr("&Explore the functions")), Qt::Key_F4, &window,
                   [&window] { showExplorer(window); });
    menu.addSeparator();
    for (const Lesson& lesson : lessons()) {
        if (!QFileInfo(lesson.path).fileName().startsWith('1')) // The first chapter is on one neuron.
            continue;
        menu.addAction(markupToPlain(localised(openLesson(lesson.id).notes.title)),
                       [&window, &lesson] { window.session().open(openLesson(lesson.id), {}, lesson.id); });
    }
}

} // namespace nc
