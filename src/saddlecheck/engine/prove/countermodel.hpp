// From a solution in floating point to a model that the exact check accepts.
#pragma once

#include "saddlecheck/claim/formal/model_check.hpp"
#include "saddlecheck/engine/prove/solution.hpp"

namespace saddlecheck::sdp {

// A model, checked exactly, that meets every fact and makes each of `positive` greater than 0.
// The solution should nearly do so, and the question should seek the first of them.
std::optional<RationalModel> certify_model(const Question& question, const Solution& solution,
                                           const std::vector<FormalNumber>& positive, Effort& effort);

}  // namespace saddlecheck::sdp
