// The one form of proof: on the region of a case,
//
//   multiplier * target  =  sum of weight * root^2 * fact  +  sum of weight * |vector|^2  +  a remainder,
//
// where the remainder is plainly a sum of squares. Every part is a polynomial in a few named quantities, which are
// rational functions of the parameters, and shows its sign term by term. With fixed parameters all are numbers.
//
// The target is not negative if the multiplier is positive. It is positive if the multiplier is not negative and a term
// on the right is positive; with the multiplier 0, that shows that the case has no instance.
#pragma once

#include "saddlecheck/claim/formal/combination_check.hpp"

namespace saddlecheck {

struct Identity {
  struct Use {
    int fact;
    // Left open, it is whatever makes the terms without a square cancel. An equality's may have any sign.
    std::optional<Multivariate> weight;
    Multivariate root = 1;
  };
  struct Square {
    Multivariate weight;
    std::map<int, Multivariate> vector;  // the share of each leaf
  };

  std::vector<RationalFunction> quantities = {};
  Multivariate multiplier = 1;
  std::vector<Use> uses = {};
  std::vector<Square> squares = {};

  // The polynomial in the quantities that is just f, which becomes one of them if need be.
  Multivariate name(const RationalFunction& f);
};

// With a multiplier of 1, and everything else in the remainder.
Identity identity_of(const Weights& weights);

// The derivation has one weight for each fact, and the squares of the remainder. May throw `Undecided` or `Undefined`.
CombinationCheck check_identity(const FormalProgram& program, const FormalNumber& target, bool is_strict,
                                const Identity& identity);

}  // namespace saddlecheck
