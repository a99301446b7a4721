// The least value of a smooth formula over a box, and where it can be, by interval branch and bound (Hansen 1980).
//
// A cell goes if its values are all above one that was seen, or if f is monotone in it. Where the Hessian is positive
// definite, a cell shrinks at once around the best point, which Newton's method keeps accurate.
#pragma once

#include <cstdint>

#include "saddlecheck/tools/formula/cell.hpp"

namespace saddlecheck {

struct BoxMinimum {
  // Exact, with lower <= min f <= f(at) <= upper.
  Real lower;
  Real upper;
  Vector<Real> at;
  Cell minimisers;  // holds them all
};

// The box has positive widths. The search stops, with wider bounds, after about this much `real_work`.
BoxMinimum box_minimum(const FormulaProgram& f, const SandwichedBox& box, std::int64_t work);

// Newton's method within a cell, towards a minimiser of f or any zero of its gradient. It only proposes a point.
enum class NewtonGoal { minimum, stationary };
Vector<Real> newton_point(const FormulaProgram& f, const Cell& cell, Vector<Real> start, NewtonGoal goal);

}  // namespace saddlecheck
