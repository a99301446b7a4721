// Removes, exactly, what would leave the dual program without an interior.
//
// If no fact is hurt by a leaf growing, the leaf is an unbounded vector: its inner products become free variables,
// and the facts that its growth satisfies can have no weight. Neither can those that a free variable only helps.
#pragma once

#include "saddlecheck/claim/formal/program.hpp"

namespace saddlecheck::sdp {

// Facts that were dropped because moving one unknown far enough in this direction meets them all.
struct Remedy {
  Unknown unknown;
  int direction;
  std::vector<int> facts;
};

struct Reduction {
  std::vector<int> facts;     // those that remain
  std::vector<bool> is_free;  // by leaf; so are those that occur nowhere
  std::vector<Remedy> remedies = {};
};

// Facts may be dropped only where `drops`; the fixed numbers never are. With `drops` off, only absent leaves are free.
Reduction presolve(const FormalProgram& program, std::vector<int> facts, const std::vector<const FormalNumber*>& fixed,
                   bool drops);

}  // namespace saddlecheck::sdp
