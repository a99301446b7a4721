// Questions to the solver about a formal program, and its answers. These are proposals: nothing here is certain.
#pragma once

#include "saddlecheck/engine/prove/model.hpp"
#include "saddlecheck/engine/run/options.hpp"

namespace saddlecheck::sdp {

// Maximise the objective where the facts hold and the normaliser is 1.
struct Question {
  const FormalProgram& program;
  FormalNumber objective;
  // Without one, the leaves' squared lengths sum to 1, and only the optimum's sign has a meaning.
  std::optional<FormalNumber> normaliser = {};
  double tolerance = 1e-11;
  // Keep every fact, and bound every variable: worse for proofs, but the models are then complete.
  bool is_for_models = false;
  // Without a normaliser: use every fact, and keep the leaves and variables within 1. The optimum of a true goal is
  // then 0, and the solver nears it steadily, however unlike in size the weights are.
  bool is_confined = false;
  // Use no other facts than these.
  std::optional<std::vector<int>> only = {};
  std::vector<double> lengths = program.lengths;
  // The facts that an earlier attempt ended with, if this is a more careful one.
  std::vector<int> needed = {};
};

// A multiplier is size * unit, where the unit is a power of two that makes the sizes comparable.
struct Multiplier {
  int fact;
  Real size;
  Real unit;
};

// bound * normaliser - objective - sum of multiplier * fact is nearly a sum of squares.
struct Dual {
  std::vector<Multiplier> multipliers;
  Real bound;
  double gap;  // relative, if there is a normaliser
};

// Where the optimal duals lie: the multipliers that do not vanish, and the directions in which the squares do.
struct Face {
  std::vector<Multiplier> multipliers;
  // One direction in each row, in reduced echelon form. Entry (k, i) times units[i] is the share of leaf i.
  Matrix<Real> kernel;
  std::vector<int> pivots;
  std::vector<Real> units;

  // The facts of the multipliers, in order.
  std::vector<int> support() const;
};

struct Solution {
  double value = 0;  // in the question's units if there is a normaliser
  double error = 0;  // of the scaled problem
  bool is_accurate = false;
  bool is_unbounded = false;
  bool is_infeasible = false;
  bool is_wide = false;          // it comes from MPFR
  std::vector<Dual> duals = {};  // by falling gap
  Face face = {};
  std::vector<Model> models = {};  // the best first
  // The leaves' lengths in the last iterate: a better scaling for another attempt.
  std::vector<double> lengths = {};
  std::vector<int> needed = {};
  // The floating-point operations in one step, roughly.
  double step_cost = 0;
};

// The job, and the work that is left for it. Work is counted, about in nanoseconds, so that results can be repeated.
struct Effort {
  const Job& job;
  double left;

  bool is_spent() const { return left <= 0 || job.deadline.has_passed(); }
};

Solution solve_in_double(const Question& question, Effort& effort);
Solution solve_in_mpfr(const Question& question, Effort& effort);

// Offers ever more careful solutions until one is taken: as scaled, rescaled, and in MPFR if that is affordable.
void solve_until(Question question, Effort& effort, const std::function<bool(const Solution&)>& take);

}  // namespace saddlecheck::sdp
