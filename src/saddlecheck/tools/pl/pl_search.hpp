// Branch and bound on the PL quotient. It always splits the cell with the least lower bound, so both bounds are valid
// whenever it stops.
//
// A sum of functions of separate variables has at least the least of their constants, so those are searched first.
#pragma once

#include "saddlecheck/tools/formula/cell.hpp"
#include "saddlecheck/tools/pl/pl_constant.hpp"

namespace saddlecheck {

// f is smooth throughout the box, whose widths are positive.
PlBounds search_pl_constant(const FormulaProgram& f, const SandwichedBox& box, const Real& tolerance,
                            std::int64_t work);

}  // namespace saddlecheck
