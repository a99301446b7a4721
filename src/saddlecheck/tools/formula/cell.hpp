// Boxes with exact corners, and what interval arithmetic says about a formula over one.
#pragma once

#include <array>

#include "saddlecheck/problem/formula_program.hpp"

namespace saddlecheck {

// The ends of an enclosure, as exact numbers.
Real lower_end(const Real& x);
Real upper_end(const Real& x);

struct Cell {
  Vector<Real> low;
  Vector<Real> high;

  static Cell around(const Vector<Real>& centre, const Real& radius);

  Vector<Real> centre() const { return (low + high) / Real(2); }
  Vector<Real> widths() const { return high - low; }
  Vector<Real> intervals() const;
  bool contains(const Vector<Real>& x) const { return min(x - low) >= 0 && min(high - x) >= 0; }
  // An exact point of the cell, next to the enclosure x.
  Vector<Real> nearest(const Vector<Real>& x) const;
  // Whether moving coordinate i of x against this slope certainly does not lead into the cell.
  bool blocks(const Vector<Real>& x, int i, const Real& slope) const;
  Cell joined(const Cell& other) const;
  // The two must overlap.
  Cell common(const Cell& other) const;

  // Each side as a share of that of `whole`; the largest of them; and the two halves across that side.
  Vector<double> shares_of(const Cell& whole) const;
  double share_of(const Cell& whole) const;
  std::array<Cell, 2> halves(const Cell& whole) const;
};

// A box whose corners may be irrational, between two cells. Points are taken from the inner, and bounds hold on the
// outer.
struct SandwichedBox {
  Cell inner;
  Cell outer;
};

// A smooth f with two derivatives over a cell, narrowed by Taylor's theorem about a point of the cell.
struct CellJet {
  CellJet(const FormulaProgram& f, const Cell& cell, const Vector<Real>& point);

  Vector<Real> offsets;  // cell - point
  Jet<Real> at_point;
  Jet<Real> over_cell;
};

// Throws `Undecided` unless f is smooth there.
Jet<Real> smooth_jet(const FormulaProgram& f, const Vector<Real>& x, int order);

// An exact number that no eigenvalue of any symmetric matrix within the intervals is below.
Real eigenvalue_floor(const Matrix<Real>& symmetric);

// (M + shift I)^-1 v, or nothing where that may not exist.
std::optional<Vector<Real>> solve_shifted(const Matrix<Real>& m, const Real& shift, const Vector<Real>& v);

}  // namespace saddlecheck
