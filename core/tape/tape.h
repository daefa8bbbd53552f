#pragma once

#include "core/activations/activation.h"
#include "core/tape/block.h"

#include <functional>
#include <optional>

namespace nc {

/// The operations that the forward pass, the backward pass and the update are written in. Each takes a row a
/// sample.
///
/// All that makes them fast is behind this class. In a small network, finding the operands takes longer than
/// the arithmetic, so a tape can be recorded once and played for every batch. It also joins neighbouring
/// operations into one kernel where it can. Results are therefore there only after run(), and an operation
/// must capture its blocks by value. The tape works out no derivatives.
class Tape {
public:
    enum class Use {
        Once,
        Repeatedly ///< It then holds addresses, so the network and the signals must keep their shape.
    };

    explicit Tape(Use use = Use::Once) : m_use(use) {}

    /// Completes the operations so far. A tape for repeated use does them all each time.
    void run()
    {
        if (m_pending || !m_outerProducts.empty())
            flush();
        for (const auto& operation : m_operations)
            operation();
    }

    /// a = 0
    void clear(Block a);
    /// x = the batch's rows
    void load(Block x, BatchOf rows);

    /// s += W·x
    void addProduct(SumBlock s, WeightBlock w, ConstBlock x);
    /// sᵢ += ‖x − wᵢ‖²
    void addSquaredDistances(SumBlock s, WeightBlock w, ConstBlock x);
    /// s += b
    void addBias(SumBlock s, const double* b);
    /// y = f(s). A step at exactly 0 may keep the output `before`, which is one row.
    void activate(Block y, const Activation& f, ConstBlock s, const double* before);

    /// e += Wᵀ·δ, which is Σwδ over the wires that leave each neuron
    void addBackProduct(Block e, WeightBlock w, ConstBlock delta);
    /// e += y − d
    void addDifference(Block e, ConstBlock y, BatchOf d);
    /// e ← f′(s)·e
    void chain(Block e, const Activation& f, ConstBlock s, ConstBlock y);

    /// g += share·Σ δ·xᵀ, over the samples
    void addOuter(Block g, double share, ConstBlock delta, ConstBlock x);
    /// g += share·Σ δ, likewise
    void addSum(Block g, double share, ConstBlock delta);
    /// w ← w − η·g, with the value that `rate` points to at the time. It uses g up.
    void descend(Block w, const double* rate, Block g);

    /// forEachElement(), as an operation.
    template <class Change, class... Others>
    void forEach(Change change, Block a, Others... others)
    {
        call([=] { forEachElement(change, a, others...); });
    }

    /// Any other operation.
    template <class Operation>
    void call(Operation operation)
    {
        flush();
        add(operation);
    }

private:
    /// An operation that is held back, in case the next one can be joined to it.
    struct Pending {
        enum class Kind { Clear, Product, BackProduct, Difference };
        Kind kind = Kind::Clear;
        SumBlock target;
        bool overwrites = true; ///< The target has just been cleared.
        WeightBlock w;
        ConstBlock operand;
        BatchOf d;
        const double* bias = nullptr;
    };
    /// g += share·Σ u·xᵀ, where one sample's u is `uStep` after the last one's.
    struct OuterProduct {
        Block g;
        bool overwrites = false;
        double share = 1;
        const double* u = nullptr;
        Index uStep = 0;
        ConstBlock x;
    };

    template <class Operation>
    void add(Operation operation)
    {
        if (m_use == Use::Once)
            operation();
        else
            m_operations.emplace_back(operation);
    }

    bool isPending(Pending::Kind kind, const double* target) const;
    bool takeClearing(const double* target);
    void hold(Pending next);
    void flush();
    void flushPending();
    void emitProduct(const Pending& product);
    void emitDecidingProduct(const Pending& product);
    void emitBackProduct(const Pending& product);
    void emitOuter(const OuterProduct& product, const double* factor);

    Use m_use;
    std::vector<std::function<void()>> m_operations;
    std::optional<Pending> m_pending;
    std::vector<OuterProduct> m_outerProducts; ///< Held back too: descend() may add them to the weights.
};

/// The same work for batch after batch. Small batches are worth recording, and a large one is not.
class Tapes {
public:
    /// write(tape) must give the same operations whenever it is called for as many rows.
    template <class Write>
    void run(Index rows, Write write)
    {
        for (auto& [size, tape] : m_recorded) {
            if (size == rows)
                return tape.run();
        }
        constexpr Index mostRecorded = 32;
        Tape once;
        Tape& tape =
            rows <= mostRecorded ? m_recorded.emplace_back(rows, Tape::Use::Repeatedly).second : once;
        write(tape);
        tape.run();
    }

private:
    std::vector<std::pair<Index, Tape>> m_recorded;
};

} // namespace nc
