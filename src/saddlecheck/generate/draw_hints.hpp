// What a look at a claim's code tells the samplers.
#pragma once

#include "saddlecheck/claim/samplers.hpp"
#include "saddlecheck/language/program.hpp"

namespace saddlecheck {

struct DrawHints {
  explicit DrawHints(const Program& program);

  OracleHints oracles;
  // For each draw: whether its value may set the length of a loop or a vector, so that a large one is costly.
  std::vector<bool> is_size;
  // A loop with invariants builds up a function and solves it, so each pass costs more than the last.
  bool carries_function = false;
};

}  // namespace saddlecheck
