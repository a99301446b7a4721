// Runs a compiled claim on a `Case`: its draws come from classes, and its questions go to oracles.
#pragma once

#include <functional>

#include "saddlecheck/claim/oracle/oracles.hpp"
#include "saddlecheck/language/machine.hpp"

namespace saddlecheck {

// What a look at the code tells the generators.
struct DrawHints {
  explicit DrawHints(const Program& program);

  OracleHints oracles;
  // For each draw: whether its value may set the length of a loop or a vector, so that a large one is costly.
  std::vector<bool> is_size;
};

template <class S>
struct RunHooks {
  std::function<void(const Registers<S>&)> snapshot = {};
};

// Returns the steps taken.
template <class S>
std::int64_t run_case(const Program& program, const DrawHints& hints, Registers<S>& registers, Case<S>& c,
                      const RunHooks<S>& hooks = {});

}  // namespace saddlecheck
