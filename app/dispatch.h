#pragma once

namespace nc {

/// Picks the command, reads its options and runs it. Returns the exit status: 0 done, 1 a bad file or
/// experiment, 2 a bad command line.
int dispatch(int argc, char** argv);

} // namespace nc
