// One face of a box, on which some variables sit at a bound and the rest are free, and the candidates on it: the points
// where each free partial derivative is 0, and each other one pushes its player against the bound.
//
// The uniqueness test is Krawczyk's (1969). For F the free partial derivatives, a box U, a point c in it and any matrix
// Y, every zero in U lies in K = c - Y F(c) + (I - Y F'(U)) (U - c); if K is inside U there is exactly one.
#pragma once

#include "saddlecheck/tools/classify/local_expansion.hpp"

namespace saddlecheck {

struct Bounds {
  Formula low;
  Formula high;
};

// One interval for each variable.
using Enclosure = Vector<Real>;

class Face {
 public:
  // The problem and the bounds must outlive it.
  Face(const MinimaxProblem& problem, const std::vector<Bounds>& bounds, std::vector<Position> positions);

  const FormulaProgram& f() const { return problem_.f; }
  const Indices& free() const { return free_; }
  const Enclosure& extent() const { return extent_; }

  // Whether a gradient within these intervals can meet the conditions on the first `decided` variables.
  bool admits(const Vector<Real>& gradient, int decided) const;
  bool admits(const Vector<Real>& gradient) const { return admits(gradient, gradient.size()); }

  // K in the free variables, and U in the rest. Nothing if the Hessian at c is singular.
  std::optional<Enclosure> krawczyk(const Enclosure& u, const Jet<Real>& over_u, const Vector<Real>& c,
                                    const Jet<Real>& at_c) const;
  // A box that has passed the test, narrowed to the working precision.
  Enclosure narrowed(Enclosure root) const;
  // The only zero in `unique`, which lies in `root`, with exact coordinates where they are simple and can be proved.
  Point root_point(const Enclosure& root, const Enclosure& unique) const;

  // A simple point in the region that is exactly a candidate.
  std::optional<Point> simple_candidate(const Enclosure& region) const;
  // Whether it is proved that the region holds no other zero.
  bool is_alone(const Point& point, const Enclosure& region) const;
  // For a quadratic with a singular Hessian: whether its zeros pass through the inside of the face, or there are none.
  // Otherwise unknown.
  Truth has_flat_of_zeros() const;

  // Whether the free coordinates are strictly within their bounds. Throws `Undecided`.
  bool is_inside(const Point& point) const;

 private:
  Point point_with(const std::vector<Formula>& values) const;
  bool vanish_at(const std::vector<Formula>& partials, const Point& point) const;
  bool is_only_zero_on_line(int i, const Point& point, const Enclosure& region) const;

  const MinimaxProblem& problem_;
  const std::vector<Bounds>& bounds_;
  std::vector<Position> positions_;
  Indices free_;
  Enclosure extent_;
};

// Whether each of these coordinates of `inner` lies strictly within that of `outer`.
bool lies_within(const Enclosure& inner, const Enclosure& outer, const Indices& variables);
bool overlap(const Enclosure& a, const Enclosure& b);
Enclosure hull(const Enclosure& a, const Enclosure& b);
// An exact number near the middle of an interval, with few digits.
Real centre_of(const Real& interval);

}  // namespace saddlecheck
