#pragma once

#include "core/training/run.h"

namespace nc {

/// One neuron's part in one step. What does not apply is NaN or empty.
struct WorkedRow {
    Step step = 0;     ///< From 1; the rows of step 0 hold the starting weights.
    Index sample = -1; ///< The data's row, or −1 for a tick.
    std::string neuron;
    Vector x; ///< What its wires carry.
    double s = notANumber;
    double y = notANumber;
    double d = notANumber;
    double error = notANumber; ///< d − y
    double delta = notANumber; ///< What a rule passed back to it.
    Vector weightChange;
    double biasChange = notANumber;
    Vector weights; ///< After the step.
    double bias = notANumber;
};

/// A run as it would be worked on paper, from the traces of its steps.
struct WorkedTable {
    static constexpr Index mostRows = 5000;
    static constexpr Index mostWeights = 200'000; ///< In all rows together.

    std::vector<WorkedRow> rows;
    Step steps = 0;
    bool hasOneNeuron = true;
    std::vector<Message> remarks; ///< What a reader must know not to be misled.
};

/// A row for each neuron that computes, holding only its weights.
std::vector<WorkedRow> startingRows(const Network& network);

/// Exactly so many steps unless the run diverges; with none, up to its stop or about `usualRows` rows.
/// Throws an Error if no step can be taken, or past the table's limits.
WorkedTable workedTable(const Run& run, std::optional<Step> steps = std::nullopt, Index usualRows = 100);

/// Exact numbers, a column each.
std::string workedCsv(const WorkedTable& table, char decimalMark = '.');

} // namespace nc
