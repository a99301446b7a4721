// Ways to write a random program differently. They rely on its habits: a def reads only names that are never assigned
// again after it, and a range that can be fixed is never empty.
#pragma once

#include "saddlecheck/generate/random.hpp"
#include "tests/campaign/programs.hpp"
#include "tests/campaign/syntax_text.hpp"

namespace saddlecheck::test {

struct Rewrite {
  enum class Keeps {
    proof,    // it says the same, and a proof of the one must lead to a proof of the other
    meaning,  // it says the same, but may be harder to prove
    a_case,   // it says less
  };

  std::string_view name;
  Keeps keeps;
  // False if it finds nothing to rewrite.
  bool (*apply)(Statements& statements, const RandomProgram& original, Random& random);
};

const std::vector<Rewrite>& rewrites();

}  // namespace saddlecheck::test
