// From a solution in floating point to a model that the exact check accepts.
#pragma once

#include "saddlecheck/engine/prove/solution.hpp"

namespace saddlecheck::sdp {

// Whether a model was found, and checked exactly, that meets every fact and makes each of `positive` greater than 0.
// The solution should nearly do so, and the question should seek the first of them.
bool certify_model(const Question& question, const Solution& solution, const std::vector<FormalNumber>& positive,
                   Effort& effort);

}  // namespace saddlecheck::sdp
