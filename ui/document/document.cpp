#include "ui/document/document.h"

#include "ui/document/experiment_file.h"
#include "ui/text/markup.h"
#include "ui/text/translate.h"

#include <QFileInfo>

namespace nc {

/// Experiments are values with shared parts, so one command serves every edit.
class Document::Replace : public QUndoCommand {
public:
    Replace(Document& document, const QString& action, Version before, Version after, int gesture)
        : QUndoCommand(action), m_document(document), m_before(std::move(before)), m_after(std::move(after)),
          m_gesture(gesture)
    {
    }

    void undo() override { m_document.adopt(m_before); }
    void redo() override { m_document.adopt(m_after); }
    int id() const override { return m_gesture > 0 ? m_gesture : -1; }
    bool mergeWith(const QUndoCommand* next) override
    {
        m_after = static_cast<const Replace*>(next)->m_after;
        return true;
    }

private:
    Document& m_document;
    Version m_before;
    Version m_after;
    int m_gesture;
};

Document::Document()
{
    m_now.source = std::make_shared<Source>(Source{.opened = m_now.experiment, .saved = m_now.experiment});
    m_undo.setUndoLimit(1000);
}

QString Document::nameOf(const Source& source)
{
    if (!source.path.isEmpty())
        return QFileInfo(source.path).fileName();
    const QString title = markupToPlain(localised(source.opened.notes.title));
    return title.isEmpty() ? tr("Untitled") : title;
}

QStringList Document::leftUnsaved() const
{
    QStringList names;
    for (const auto& other : m_sources) {
        if (other != m_now.source && other->hasUnsavedEdits)
            names << nameOf(*other);
    }
    return names;
}

void Document::open(Experiment experiment, const QString& path, const std::string& lessonId, Step stepNow)
{
    const Step step = experiment.run.saved ? experiment.run.saved->progress.step : 0;
    m_sources.push_back(std::make_shared<Source>(Source{path, lessonId, experiment, experiment}));
    Version after{std::move(experiment), m_sources.back(), step};
    if (m_sources.size() == 1) // There is nothing to go back to.
        adopt(after);
    else
        m_undo.push(
            new Replace(*this, tr("Open"), {m_now.experiment, m_now.source, stepNow}, std::move(after), 0));
}

void Document::change(const QString& action, Experiment after, Step stepNow, Step stepAfter, int gesture)
{
    m_undo.push(new Replace(*this, action, {m_now.experiment, m_now.source, stepNow},
                            {std::move(after), m_now.source, stepAfter}, gesture));
}

void Document::markRecovered()
{
    m_now.source->isRecovered = true;
    adopt(Version(m_now));
}

void Document::save(const QString& path, const State& onScreen)
{
    saveExperiment(path, m_now.experiment, onScreen);
    m_now.source->path = path;
    m_now.source->saved = m_now.experiment;
    m_now.source->hasUnsavedEdits = m_now.source->isRecovered = false;
    emit changed(onScreen.progress.step);
}

void Document::adopt(const Version& version)
{
    const bool isAnother = version.source != m_now.source;
    m_now = version;
    m_now.source->hasUnsavedEdits = m_now.source->isRecovered || m_now.experiment != m_now.source->saved;
    emit changed(version.step);
    if (isAnother)
        emit opened();
}

} // namespace nc
