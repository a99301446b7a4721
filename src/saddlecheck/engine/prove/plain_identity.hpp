// An identity as a paper would give it: one weight for each fact, and a square for each leaf that needs one.
#pragma once

#include "saddlecheck/claim/formal/identity.hpp"

namespace saddlecheck::sdp {

// The weights of the given identity over its multiplier, with the squares completed afresh. Nothing if they are long,
// or if the sign of a part is not plain on the region.
std::optional<Identity> plain_identity(const FormalProgram& program, const FormalNumber& target,
                                       const Identity& found, const Region& region);

}  // namespace saddlecheck::sdp
