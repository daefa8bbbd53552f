#include "ui/panels/side_panel.h"

#include "core/learning/rule.h"
#include "ui/panels/data_section.h"
#include "ui/panels/learning_section.h"
#include "ui/panels/notes_section.h"
#include "ui/session/session.h"
#include "ui/text/translate.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/markup_label.h"
#include "ui/widgets/scroller.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace nc {

SidePanel::SidePanel(Session& session, QWidget* parent)
    : Card(parent), m_session(session), m_data(new DataSection(session)),
      m_learning(new LearningSection(session)),
      m_unhide(createButton({}, tr("This lesson hides some settings or panels"),
                            [this] { setShowsHidden(!m_showsHidden); }))
{
    auto* lessons = createButton(tr("All lessons"), tr("Choose a lesson"), [this] { emit lessonsWanted(); });
    lessons->setObjectName("link");
    addToHeader(lessons);

    auto* content = new QWidget;
    content->setObjectName("clear");
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(4, 0, 4, 0);
    layout->setSpacing(9);
    layout->addWidget(new NotesSection(session));
    layout->addWidget(m_data);
    layout->addWidget(m_learning);
    layout->addWidget(m_unhide);
    layout->addStretch(1);
    body().addWidget(new Scroller(content), 1);
    body().addWidget(createPager());

    connect(&session.documents(), &Documents::changed, this, &SidePanel::refresh);
    connect(&session.documents(), &Documents::opened, this, [this] { setShowsHidden(false); });
    // "0 samples" would read as a fault where nothing learns. The ways to bring data in stay.
    auto* summary = m_data->findChild<MarkupLabel*>(QString(), Qt::FindDirectChildrenOnly);
    QSizePolicy keepsItsRoom = summary->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    summary->setSizePolicy(keepsItsRoom);
    const auto suitSummary = [&session, summary] {
        summary->setVisible(session.scene().data().size() > 0 || session.scene().snapshot->rule().learns);
    };
    connect(&session, &Session::sceneChanged, this, suitSummary);
    suitSummary();
    refresh();
}

QWidget* SidePanel::createPager()
{
    auto* pager = new QWidget;
    auto* previous = createButton("‹ " + tr("Previous"), tr("The previous lesson"),
                                  [this] { m_session.showLesson(m_session.lessonIndex() - 1); });
    auto* next = createButton(tr("Next") + " ›", tr("The next lesson"),
                              [this] { m_session.showLesson(m_session.lessonIndex() + 1); });
    auto* place = new QLabel;
    previous->setObjectName("link");
    next->setObjectName("link");
    place->setObjectName("quiet");
    auto* layout = new QHBoxLayout(pager);
    layout->setContentsMargins({});
    layout->addWidget(previous);
    layout->addWidget(place, 1, Qt::AlignCenter);
    layout->addWidget(next);
    pager->setParent(this);
    const auto follow = [=, this] {
        const int index = m_session.lessonIndex();
        pager->setVisible(index >= 0);
        previous->setEnabled(index > 0);
        next->setEnabled(index + 1 < m_session.syllabus().size());
        place->setText(QString("%1 / %2").arg(index + 1).arg(m_session.syllabus().size()));
    };
    connect(&m_session.documents(), &Documents::changed, pager, follow);
    connect(&m_session.syllabus(), &Syllabus::changed, pager, follow);
    follow();
    return pager;
}

bool SidePanel::hides(const std::string& id) const
{
    return std::ranges::count(m_hidden, id) > 0;
}

void SidePanel::setShowsHidden(bool showsHidden)
{
    m_showsHidden = showsHidden;
    refresh();
}

void SidePanel::refresh()
{
    const Notes& notes = m_session.notes();
    const QString chapter = localised(notes.chapter);
    setTitle(chapter.isEmpty() ? markup(Message::tr("Experiment")) : chapter);
    m_unhide->setVisible(!notes.hidden.empty());
    m_unhide->setText(m_showsHidden ? tr("Hide them again") : tr("Show hidden controls"));
    const auto hidden = m_showsHidden ? std::vector<std::string>() : notes.hidden;
    if (std::exchange(m_hidden, hidden) != hidden) {
        m_learning->hideSettings(hidden);
        emit hiddenChanged();
    }
    m_learning->putFirst(notes.askedFor);
    const bool asksForData = std::ranges::count(notes.askedFor, "prepare") > 0;
    // The settings come before the data where a challenge is met with them, or the lesson asks for one.
    auto* column = static_cast<QBoxLayout*>(m_data->parentWidget()->layout());
    if (const int place = !asksForData && (notes.challenge || !notes.askedFor.empty()) ? 2 : 1;
        column->indexOf(m_data) != place) {
        column->removeWidget(m_data);
        column->insertWidget(place, m_data);
    }
    m_data->setVisible(!hides("data"));
    m_learning->setVisible(!hides("learning"));
}

} // namespace nc
