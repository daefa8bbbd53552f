#include "ui/panels/side_panel.h"

#include "ui/panels/data_section.h"
#include "ui/panels/learning_section.h"
#include "ui/panels/notes_section.h"
#include "ui/playback/session.h"
#include "ui/text/translate.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QToolButton>

namespace nc {

SidePanel::SidePanel(Session& session, QWidget* parent) : Card(parent)
{
    setMinimumWidth(240);
    auto* lessons = createButton(tr("All lessons"), tr("Choose a lesson"), [this] { emit lessonsWanted(); });
    lessons->setObjectName("link");
    addToHeader(lessons);

    auto* content = new QWidget;
    content->setObjectName("clear");
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(4, 0, 4, 0);
    layout->setSpacing(9);
    layout->addWidget(new NotesSection(session));
    layout->addWidget(new DataSection(session));
    layout->addWidget(new LearningSection(session));
    layout->addStretch(1);
    auto* scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setWidget(content);
    scroller->viewport()->setObjectName("clear");
    body().addWidget(scroller, 1);

    const auto retitle = [this, &session] {
        const QString chapter = localised(session.notes().chapter);
        setTitle(chapter.isEmpty() ? markup(Message::tr("Experiment")) : chapter);
    };
    connect(&session.document(), &Document::changed, this, retitle);
    retitle();
}

} // namespace nc
