#include "ui/session/documents.h"

namespace nc {

Documents::Documents()
{
    connect(&m_fileTimer, &QTimer::timeout, this, &Documents::checkFile);
    m_fileTimer.start(2000);
}

std::vector<Documents::Shared> Documents::unsaved() const
{
    std::vector<Shared> all = m_setAside;
    if (m_current->isModified())
        all.insert(all.begin(), m_current);
    return all;
}

void Documents::show(Shared document)
{
    if (document == m_current)
        return;
    m_before = m_isFirst ? nullptr : m_current;
    m_after = nullptr;
    turnTo(std::move(document), true);
}

void Documents::replace(Shared document)
{
    m_before = m_after = nullptr;
    turnTo(std::move(document), false);
}

void Documents::turnTo(Shared document, bool keepsCurrent)
{
    emit leaving();
    std::erase(m_setAside, document);
    if (keepsCurrent && m_current->isModified())
        m_setAside.insert(m_setAside.begin(), m_current);
    m_current = std::move(document);
    m_isFirst = false;
    m_noticedStamp = m_current->stamp();
    emit changed();
    emit opened();
}

void Documents::change(const QString& action, History::Version after, Step stepNow, int gesture)
{
    m_current->change(action, std::move(after), stepNow, gesture);
    m_after = nullptr;
    emit changed();
}

bool Documents::save(const QString& path, const State& onScreen)
{
    const bool isWhole = m_current->save(path, onScreen);
    m_noticedStamp = m_current->stamp();
    emit changed();
    return isWhole;
}

void Documents::markSavedAs(std::string lessonId)
{
    m_current->setLessonId(std::move(lessonId));
    m_current->markSaved();
    emit changed();
}

void Documents::setAside(Shared document)
{
    document->markUnsaved();
    if (document != m_current && std::ranges::count(m_setAside, document) == 0)
        m_setAside.insert(m_setAside.begin(), std::move(document));
    emit changed();
}

void Documents::markUnsaved()
{
    m_current->markUnsaved();
    emit changed();
}

void Documents::forgetHistory()
{
    m_current->forgetHistory();
    m_before = m_after = nullptr;
    emit changed();
}

QString Documents::undoAction() const
{
    const History::Edit* edit = m_current->history().toUndo();
    return edit ? edit->action : m_before ? tr("Open") : QString();
}

QString Documents::redoAction() const
{
    const History::Edit* edit = m_current->history().toRedo();
    return edit ? edit->action : m_after ? tr("Open") : QString();
}

void Documents::undo()
{
    if (m_current->history().toUndo()) {
        m_current->undo();
        emit changed();
    } else if (m_before) {
        m_after = m_current;
        turnTo(std::exchange(m_before, nullptr), true);
    }
}

void Documents::redo()
{
    if (m_current->history().toRedo()) {
        m_current->redo();
        emit changed();
    } else if (m_after) {
        show(m_after);
    }
}

void Documents::checkFile()
{
    const QString stamp = Document::stampOf(m_current->path());
    if (std::exchange(m_noticedStamp, stamp) == stamp || stamp == m_current->stamp())
        return;
    if (stamp.isEmpty()) {
        m_current->markUnsaved();
        emit changed();
    }
    emit fileChanged(stamp.isEmpty());
}

} // namespace nc
