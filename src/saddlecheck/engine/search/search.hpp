// The search stage: for each inequality, push left / right upwards, through the generators' parameters and through
// tables of answers. It works in `double`; the end of every climb is judged in `Real`.
#pragma once

#include "saddlecheck/engine/sample/sample.hpp"

namespace saddlecheck {

// Climbs from the leads and from fresh starts. Afterwards each check has a lead for its best formulas and, if trace
// search applies, one for its best tables. A lead that is handed in may come from a similar claim, with excess `none`.
void search(const Job& job, std::vector<Lead>& leads, Tally& tally);

// One short round of it, on formulas alone.
void search_formulas_briefly(const Job& job, std::vector<Lead>& leads, Tally& tally);

}  // namespace saddlecheck
