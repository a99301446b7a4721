// The search stage: for each inequality, push left / right upwards through the generators' parameters.
// It works in `double`; the end of every climb is judged in `Real`.
#pragma once

#include "saddlecheck/engine/sample.hpp"

namespace saddlecheck {

// Climbs from each lead and from fresh starts, and leaves the leads at the best found.
void search(const Job& job, std::vector<Lead>& leads, Tally& tally);

}  // namespace saddlecheck
