// How a result was obtained: all that is needed to merge it with others, and to show it on another machine.
#pragma once

#include <cstdint>

#include "saddlecheck/claim/case.hpp"

namespace saddlecheck {

// The reason of a replay that came to no answer.
inline constexpr const char* program_failed = "the program failed";

// A saved counterexample, tried again.
struct Replayed {
  std::string file;
  bool refutes;
  std::string reason;
};

struct Provenance {
  Overrides overrides = {};
  std::uint64_t seed = 1;
  int position = 0;  // among the claims of its run
  int part = 0;      // of the hunt on this claim, if shards divide it
  std::vector<Replayed> replayed = {};
  bool requires_proof = false;
};

}  // namespace saddlecheck
