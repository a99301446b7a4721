// Lower bounds over a cell on the PL quotient q = |grad f|^2 / (2 (f - f*)), where f* is the least value in the box.
//
// Away from the minimisers, intervals bound q directly. At them it is 0/0, and three facts take over:
//   - if the Hessian is at least lambda I on a convex set that holds the cell and a minimiser, then q >= lambda;
//   - a constant plus a sum of squares |r|^2 has q >= 2 lmin(JJ'), for the Jacobian J of r;
//   - a quadratic that is bounded below has q >= its least positive eigenvalue.
// The last two also cover a continuum of minimisers.
#pragma once

#include "saddlecheck/tools/formula/box_minimum.hpp"

namespace saddlecheck {

// The formula and its minimum must outlive it.
class PlFloor {
 public:
  PlFloor(const FormulaProgram& f, const BoxMinimum& minimum, const Cell& whole);

  // These are exact, and at least 0. The first holds in the whole box; the second need not rise above the target.
  const Real& everywhere() const { return everywhere_; }
  Real over(const Cell& cell, const CellJet& jet, const Real& target) const;

 private:
  Real direct(const CellJet& jet, const Real& target) const;
  Real from_hessian(const Cell& cell, const Real& target) const;
  Real from_squares(const Cell& cell) const;

  const FormulaProgram* f_;
  const BoxMinimum* minimum_;
  std::vector<FormulaProgram> residuals_;
  Real everywhere_;
  bool is_stationary_corner_;
};

}  // namespace saddlecheck
