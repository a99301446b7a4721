// How a result was obtained: all that is needed to merge it with others, and to show it on another machine.
#pragma once

#include <cstdint>

#include "saddlecheck/claim/case.hpp"

namespace saddlecheck {

// A saved counterexample, tried again.
struct Replayed {
  std::string file;
  bool refutes;
  std::string reason;
  // An external program failed, so the replay came to no answer.
  bool program_failed = false;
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
