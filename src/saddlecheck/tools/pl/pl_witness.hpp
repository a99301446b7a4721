// The point of a box with the least PL quotient so far. Any heuristic may propose one: its quotient is enclosed.
#pragma once

#include "saddlecheck/tools/formula/box_minimum.hpp"

namespace saddlecheck {

// The formula, the box and the minimum must outlive it.
class PlWitness {
 public:
  PlWitness(const FormulaProgram& f, const Cell& inner, const BoxMinimum& minimum)
      : f_(&f), inner_(&inner), minimum_(&minimum) {}

  // Exact, and at least the best PL constant. Absent until some point is known to be above the minimum.
  const std::optional<Real>& upper() const { return upper_; }
  // Once `upper` is 0, there is a stationary point at or next to it.
  const Vector<Real>& at() const { return at_; }

  // At least the quotient at x, if x is in the box and certainly above the minimum.
  std::optional<Real> quotient(const Vector<Real>& x, const Jet<Real>& jet) const;
  bool offer(const Vector<Real>& x, const Jet<Real>& jet);
  bool offer(const Vector<Real>& x) { return offer(x, f_->jet(x, 1)); }
  // Near a minimiser the quotient tends to an eigenvalue of the Hessian, along its eigenvector.
  void approach_minimiser();
  // Gradient steps on the quotient, from the best point.
  void descend();
  // A stationary point above the minimum makes the constant 0.
  void seek_stationary_point(const Vector<Real>& start);
  // Moves away from the minimiser and to fewer decimal digits, while the quotient stays at most `allowed`.
  void simplify(const Real& allowed);

 private:
  void approach_along(const Vector<Real>& direction);
  bool move_to(const Vector<Real>& x, const Real& allowed);
  bool is_next_to_stationary_point(const Vector<Real>& x) const;

  const FormulaProgram* f_;
  const Cell* inner_;
  const BoxMinimum* minimum_;
  std::optional<Real> upper_;
  Vector<Real> at_;
};

}  // namespace saddlecheck
