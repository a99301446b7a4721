// A formula f(x, y) near one point: its derivatives there, as exactly as they can be had, and what it does beyond them.
#pragma once

#include "saddlecheck/problem/formula_program.hpp"
#include "saddlecheck/tools/classify/game_hessian.hpp"
#include "saddlecheck/tools/formula/expansion.hpp"

namespace saddlecheck {

// The first `minimisers` variables are x, and the rest are y.
struct MinimaxProblem {
  MinimaxProblem(const Formula& f, int minimisers, int maximisers)
      : f(f, minimisers + maximisers), minimisers(minimisers) {}

  FormulaProgram f;
  int minimisers;

  int dimension() const { return f.dimension(); }
  // 1 for a variable whose player lowers f, and -1 for one whose player raises it.
  int aim(int i) const { return i < minimisers ? 1 : -1; }
  GameHessian<Real> blocks_of(const Matrix<Real>& hessian) const {
    return GameHessian<Real>::of(hessian, index_range(0, minimisers), index_range(minimisers, dimension()));
  }
};

// Where a coordinate is in its range. A range of one point pins it.
enum class Position { interior, lower, upper, pinned };

// 1 or -1 for a variable that can move only that way, else 0.
inline int inward(Position position) { return position == Position::lower ? 1 : position == Position::upper ? -1 : 0; }

struct PointCoordinate {
  Formula value;  // without variables; a number may be an interval around the true value
  Position position = Position::interior;
  // The partial derivative is known to be 0 at the true point, which an interval could not show.
  bool is_stationary = false;
};
using Point = std::vector<PointCoordinate>;

std::vector<Formula> coordinates_of(const Point& point);
Vector<Real> enclosure_of(const Point& point);

// Throws `Undefined` for a value outside the range, and `Undecided` if it cannot be told from an end.
Position position_in(const Formula& value, const Formula& low, const Formula& high);

// Where f is undefined, or perhaps not twice differentiable.
struct Irregular : std::runtime_error {
  Irregular(const Jet<Real>& jet)
      : std::runtime_error(jet.problem), regularity(jet.regularity), culprit(jet.culprit.value_or(0)) {}
  Regularity regularity;
  Formula culprit;
};

// The point + t * curve[0] + t^2 * curve[1] + ..., for small t > 0.
using Curve = std::vector<Vector<Real>>;

// The first term of a Taylor series after the constant; an order of 0 means that there is none.
struct LeadingTerm {
  int order = 0;
  int sign = 0;
  // As much of the curve as bears on this term.
  Curve curve = {};
};

class LocalExpansion {
 public:
  // Works at the current precision. Throws `Irregular`. The problem must outlive it.
  LocalExpansion(const MinimaxProblem& problem, const Point& point);

  const Vector<Real>& gradient() const { return jet_.gradient; }
  const Matrix<Real>& hessian() const { return jet_.hessian; }

  // The rest answer "no", or nothing, when they cannot tell. Variables that are not named stay at the point.

  bool is_quadratic_in(const Indices& variables) const;
  // Whether these partial derivatives vanish on the whole span of the directions, near the point.
  bool is_stationary_along(const Indices& variables, const std::vector<Vector<Real>>& directions) const;
  // Of f on the curve that leaves along `direction`, a null vector of the Hessian, and on which f is stationary in all
  // the directions `across`. On their span the Hessian must be invertible.
  std::optional<LeadingTerm> leading_term(const Vector<Real>& direction, const std::vector<Vector<Real>>& across) const;
  // Whether the first term of f on the curve has this sign, and at most this order. A curve of intervals stands for one
  // within them, on which the terms of order 2 and more that may vanish do.
  bool moves_along(const Curve& curve, int sign, int order) const;

 private:
  std::vector<Expansion> expanded_point(Algebra& algebra) const;
  std::vector<Formula> partials(const Indices& variables) const;
  std::vector<Real> higher_terms(const Curve& curve, int order) const;
  void sharpen();

  const FormulaProgram& f_;
  std::vector<Formula> coordinates_;
  Jet<Real> jet_;
};

}  // namespace saddlecheck
