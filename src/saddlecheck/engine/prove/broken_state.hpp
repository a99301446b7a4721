// Why an induction fails: a state that meets the invariants, and from which a goal is false.
#pragma once

#include "saddlecheck/claim/formal/path.hpp"
#include "saddlecheck/engine/prove/polynomial_system.hpp"
#include "saddlecheck/engine/prove/solution.hpp"

namespace saddlecheck::sdp {

// A message with such a state, if one is found at or near these samples and checked exactly. There is none unless the
// program, which is that of the path, starts from an arbitrary state.
std::optional<std::string> state_that_breaks(const Goal& goal, const Path& path, const FormalProgram& program,
                                             const Chart& chart, std::vector<Sample> samples, Effort& effort);

}  // namespace saddlecheck::sdp
