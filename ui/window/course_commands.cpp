#include "ui/window/course_commands.h"

#include "ui/files/dialogs.h"
#include "ui/files/experiment_file.h"
#include "ui/files/lessons.h"
#include "ui/text/translate.h"
#include "ui/window/pages/note_boxes.h"

#include <QDir>
#include <QFileInfo>
#include <QInputDialog>

namespace nc {

namespace {
QString entryIdOf(const Document& document)
{
    const QString name = QFileInfo(document.path()).completeBaseName();
    return name.isEmpty() ? Syllabus::entryIdIn(document.lessonId()) : name;
}
} // namespace

Experiment savedAt(Experiment experiment, const State& state)
{
    experiment.run.saved = state.progress.step > 0 ? std::make_shared<const State>(state) : nullptr;
    return experiment;
}

CourseCommands::CourseCommands(Session& session, QWidget* window)
    : QObject(window), m_session(session), m_window(window)
{
}

Experiment CourseCommands::experimentOnScreen()
{
    m_session.player().pause();
    m_session.markPlace();
    return savedAt(m_session.document().experiment(), m_session.scene().state());
}

void CourseCommands::askToCreate()
{
    askWhereToSave(
        m_window, tr("New course"), "course.nchalk", {tr("Courses (*.nchalk)")}, [this](const QString& path) {
            confirmReplacing(m_window, {path}, [this, path] {
                m_session.attempt([&] {
                    Course course{{{{"", escapeMarkup(QFileInfo(path).completeBaseName().toStdString())}}}};
                    course.add(entryIdOf(m_session.document()).toStdString(), experimentOnScreen());
                    m_session.syllabus().create(std::move(course), path);
                    if (m_session.document().path().isEmpty())
                        m_session.documents().markSavedAs(m_session.syllabus().lessonId(0));
                    m_session.notify(
                        tr("The course begins with this experiment. Lessons ▸ Course adds more."));
                });
            });
        });
}

void CourseCommands::askToRename()
{
    auto* dialog = new QInputDialog(m_window);
    dialog->setWindowTitle(tr("Rename the course"));
    dialog->setLabelText(tr("Title"));
    dialog->setTextValue(localised(m_session.syllabus().course().title));
    openDialog(dialog, [this, dialog] {
        m_session.attempt([&] {
            m_session.syllabus().change(
                [&](Course& course) { writeInPresentLanguage(course.title, dialog->textValue().left(300)); });
        });
    });
}

void CourseCommands::askToCopyForStudents()
{
    askWhereToSave(
        m_window, tr("A copy for students"), "students.nchalk", {tr("Courses (*.nchalk)")},
        [this](const QString& path) {
            confirmReplacing(m_window, {path}, [this, path] {
                m_session.attempt([&] {
                    m_session.syllabus().copyForStudents(path);
                    m_session.notify(
                        tr("Saved to %1, without your own notes.").arg(QDir::toNativeSeparators(path)));
                });
            });
        });
}

void CourseCommands::add(const QString& name, const std::function<Experiment()>& make)
{
    Syllabus& syllabus = m_session.syllabus();
    syllabus.change([&](Course& course) { course.add(name.toStdString(), make()); });
    m_session.notify(tr("It is now number %1 of the course.").arg(syllabus.size()));
}

void CourseCommands::addOpenExperiment()
{
    m_session.attempt([this] {
        add(entryIdOf(m_session.document()), [this] { return experimentOnScreen(); });
        if (const Syllabus& syllabus = m_session.syllabus(); m_session.document().path().isEmpty())
            m_session.documents().markSavedAs(syllabus.lessonId(syllabus.size() - 1));
    });
}

void CourseCommands::askToAddFile()
{
    askWhatToOpen(
        m_window, tr("Add a file"), tr("Experiments (*.nchalk)"),
        [this](const QString& path) {
            m_session.attempt(
                [&] { add(QFileInfo(path).completeBaseName(), [&] { return openExperiment(path); }); });
        },
        QFileInfo(m_session.syllabus().path()).path());
}

void CourseCommands::addLesson(const std::string& id)
{
    m_session.attempt([&] { add(QString::fromStdString(id), [&] { return openLesson(id); }); });
}

void CourseCommands::move(int from, int to)
{
    m_session.attempt([&] {
        m_session.syllabus().change([=](Course& course) {
            std::swap(course.entries.at(static_cast<std::size_t>(from)),
                      course.entries.at(static_cast<std::size_t>(to)));
        });
    });
}

void CourseCommands::remove(int index)
{
    m_session.attempt([&] {
        Syllabus& syllabus = m_session.syllabus();
        const Documents::Shared document =
            m_session.lessonIndex() == index ? m_session.documents().shared() : syllabus.documentOf(index);
        syllabus.change([index](Course& course) { course.entries.erase(course.entries.begin() + index); });
        document->setLessonId({});
        m_session.documents().setAside(document);
    });
}

} // namespace nc
