#include "ui/session/history.h"

namespace nc {

Index History::Edit::bytes() const
{
    const Experiment& a = before.experiment;
    const Experiment& b = after.experiment;
    return std::max(a.run.bytesBeyond(b.run), b.run.bytesBeyond(a.run)) +
           std::ssize(a.view.drawing) * 2 * Index{sizeof(double)};
}

void History::add(Edit edit)
{
    while (m_edits.size() > m_done)
        dropLast();
    if (edit.gesture != 0 && !m_edits.empty() && m_edits.back().gesture == edit.gesture) {
        edit.action = m_edits.back().action;
        edit.before = m_edits.back().before;
        dropLast();
    }
    m_edits.push_back(std::move(edit));
    m_bytes += m_edits.back().bytes();
    while (m_edits.size() > mostEdits || (m_bytes > memoryBudget && m_edits.size() > 1)) {
        m_bytes -= m_edits.front().bytes();
        m_edits.pop_front();
    }
    m_done = m_edits.size();
}

void History::dropLast()
{
    m_bytes -= m_edits.back().bytes();
    m_edits.pop_back();
    m_done = std::min(m_done, m_edits.size());
}

} // namespace nc
