#pragma once

#include "core/experiment/experiment.h"

#include <QString>

#include <deque>

namespace nc {

/// The edits of one experiment, for Undo. Experiments are values with shared parts, so an edit just holds the
/// one before and the one after. The oldest edits are let go when they take too much memory.
class History {
public:
    static constexpr Index memoryBudget = Index{256} << 20;
    static constexpr std::size_t mostEdits = 1000;

    struct Version {
        Experiment experiment;
        Step step = 0; ///< Where to show its run.
    };
    struct Edit {
        QString action;
        Version before;
        Version after;
        int gesture = 0; ///< Edits that follow each other with the same one, unless it is 0, count as one.

        Index bytes() const;
    };

    /// In place of any that were undone.
    void add(Edit edit);
    /// Null if there is none.
    const Edit* toUndo() const { return m_done > 0 ? &m_edits[m_done - 1] : nullptr; }
    const Edit* toRedo() const { return m_done < m_edits.size() ? &m_edits[m_done] : nullptr; }
    const Version& undo() { return m_edits[--m_done].before; }
    const Version& redo() { return m_edits[m_done++].after; }
    /// How many edits can be undone.
    std::size_t depth() const { return m_done; }

private:
    void dropLast();

    std::deque<Edit> m_edits;
    std::size_t m_done = 0;
    Index m_bytes = 0;
};

} // namespace nc
