// The values of a claim's parameters at which to build its program: all of them if they are few, and else a spread.
#pragma once

#include "saddlecheck/engine/prove/solution.hpp"

namespace saddlecheck::sdp {

struct Probing {
  bool is_exhaustive = true;
  // Why some values have no program, if so.
  std::string obstacle = {};
};

// Stops once `visit` returns false, or the effort is spent.
Probing for_each_probe(Effort& effort, const std::function<bool(const FormalProgram&)>& visit);

// `Claim::formalise`, paid for.
FormalProgram program_at(const std::vector<Span>& values, Effort& effort);

inline constexpr std::string_view too_costly = "its programs are too large for the effort allowed";

}  // namespace saddlecheck::sdp
