// A checked proof as a person would write it. Every formula is an expression of the claim language, in which
// `subgradient(f, x)` and `normal(K, x)` are the vectors of an optimality condition.
#pragma once

#include "saddlecheck/claim/formal/proof.hpp"

namespace saddlecheck {

// right - left = sum of weight * (the left side of each inequality) + sum of weight * sqnorm(vector)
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
};

struct WrittenCase {
  struct Definition {
    std::string name;
    std::string formula;
  };

  std::string values;  // of the parameters
  std::vector<Definition> points = {};
  std::vector<WrittenGoal> goals = {};
};

WrittenCase write_out(const ProvedCase& proved);

}  // namespace saddlecheck
