// The heart of a proof: target = (sum of weight * fact) + (sum of squares), checked exactly or by enclosures.
// No code of the solver takes part.
#pragma once

#include "saddlecheck/claim/formal/program.hpp"

namespace saddlecheck {

struct Weight {
  int fact;
  // Left open, it is whatever makes the terms without a square cancel. Irrational weights are given that way.
  std::optional<Coefficient> value;
};
using Weights = std::vector<Weight>;

// weight * |vector|^2
struct Square {
  Coefficient weight;
  FormalPoint vector;
};

struct Derivation {
  Weights weights;  // none is open
  std::vector<Square> squares;
};

struct CombinationCheck {
  std::optional<Derivation> derivation;
  std::string flaw = {};
};

// Whether the weights show that target >= 0. The squares are enclosures unless they must be exact, or there are few.
CombinationCheck check_combination(const FormalProgram& program, const FormalNumber& target, Weights weights);

// The same, for a caller that has itself checked the signs of the weights that are not open.
CombinationCheck check_remainder(const FormalProgram& program, const FormalNumber& target, Weights weights);

// The leaves whose squared norm occurs nowhere. A sum of squares cannot involve them, so their terms must cancel.
std::vector<bool> squareless_leaves(const FormalProgram& program, const FormalNumber& target, const Weights& weights);

// The sum of terms[k] * unknown k equals `total`.
struct LinearEquation {
  Combination terms;
  Coefficient total;
};

// The only solution, if there certainly is exactly one.
std::optional<std::vector<Coefficient>> solve_equations(std::vector<LinearEquation> equations, int unknowns);

}  // namespace saddlecheck
