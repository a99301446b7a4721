// Exact solutions of linear equations in positive semidefinite matrices and free variables.
//
// The solver approaches the inside of the feasible set in floating point. Directions in which the matrices vanish there
// are recognised as fractions and taken out (facial reduction: Borwein and Wolkowicz, 1981), until a definite point is
// left, which can be rounded (Peyrl and Parrilo, 2008). A solution has been checked exactly; a failure proves nothing.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "saddlecheck/number/matrix.hpp"

namespace saddlecheck::sdp {

// All numbers must be exact.
struct ExactProblem {
  static constexpr int free_block = -1;

  // factor * X_block(row, column), with row <= column, counted once. In `free_block`, `row` is the variable.
  struct Term {
    int block;
    int row;
    int column;
    Real factor;
  };
  struct Equation {
    std::vector<Term> terms;
    Real total;
  };

  std::vector<int> block_sizes;
  int free_variables = 0;
  std::vector<Equation> equations;  // they may be redundant or inconsistent, and a term may repeat
};

struct ExactSolution {
  std::vector<Matrix<Real>> blocks;
  std::vector<Real> free;
};

struct ExactOutcome {
  std::optional<ExactSolution> solution;
  bool seems_infeasible = false;
  double work = 0;  // counted, about in nanoseconds
};

ExactOutcome solve_exactly(const ExactProblem& problem, double work_allowed, const std::function<bool()>& should_stop);

}  // namespace saddlecheck::sdp
