#pragma once

#include "core/training/run.h"

namespace nc {

/// New names for layers and neurons. They hold at every step of a run, which otherwise stays as it is.
class Renaming {
public:
    /// What tells two networks' layers apart, place by place.
    Renaming(const Network& before, const Network& after);

    bool isEmpty() const { return m_names.empty(); }

    Setup appliedTo(Setup setup) const;
    State appliedTo(State state) const;
    /// Throws an Error for the name of a neuron that the run has not had from its start.
    Run appliedTo(const Run& run) const;

private:
    struct Names {
        std::string layer;
        std::vector<std::string> neurons;
    };
    void rename(Network& network) const;
    void rename(Plan& plan) const;

    std::map<std::string, Names> m_names; ///< By the layer's old name.
};

} // namespace nc
