// A checked proof as a person would write it. Every formula is an expression of the claim language, in which
// `subgradient(f, x)` and `normal(K, x)` are the vectors of an optimality condition.
#pragma once

#include "saddlecheck/claim/formal/proof.hpp"

namespace saddlecheck {

// multiplier * (right - left) = sum of weight * (the left side of each inequality) + sum of weight * sqnorm(vector)
struct WrittenGoal {
  struct Inequality {
    std::string name;
    std::string weight;
    std::string statement;  // "... >= 0" or "... == 0", or an assumption as the claim words it
  };
  struct Square {
    std::string weight;
    std::string vector;  // empty for a constant
  };

  std::string check;
  std::vector<Inequality> inequalities = {};
  std::vector<Square> squares = {};
  // Otherwise some numbers are shown to ten digits; the check used enclosures.
  bool is_exact = true;
  // Empty if it is 1. It is "0" where the terms, one of which is positive, show that the case has no instance.
  std::string multiplier = {};
  // What the terms add up to, before the multiplier.
  std::string slack = "right - left";
  bool is_strict = false;
  // The terms are random, and only their expectations have their signs.
  bool is_in_expectation = false;
  // The lines of an argument by calculus, which takes the place of the terms.
  std::vector<std::string> argument = {};
};

struct WrittenCase {
  struct Definition {
    std::string name;
    std::string formula;
  };

  std::string values;  // of the parameters
  // Of the points and numbers that its goals name.
  std::vector<Definition> definitions = {};
  std::vector<WrittenGoal> goals = {};
  // Of an induction, in the first of its cases.
  std::string obligation = {};
};

// A definition that holds in every case that uses it is given only in the first.
std::vector<WrittenCase> write_out(const std::vector<ProvedCase>& cases, bool bounds_ratio = false);

bool is_induction(const std::vector<ProvedCase>& cases);

// About how many terms that comes to.
std::size_t terms_in(const std::vector<ProvedCase>& cases);

}  // namespace saddlecheck
