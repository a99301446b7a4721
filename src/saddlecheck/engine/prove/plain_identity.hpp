// Rewrites an identity in the coordinates of a chart as a paper would give it. That also rids it of most poles.
#pragma once

#include "saddlecheck/claim/formal/identity.hpp"

namespace saddlecheck::sdp {

// The weights of the given identity over its multiplier, with the squares completed afresh. Nothing if they are long,
// or if the sign of a part is not plain on the region.
std::optional<Identity> plain_identity(const FormalProgram& program, const FormalNumber& target, const Identity& found,
                                       const Region& region);

// The same terms, with their denominators cleared and their like terms added. Nothing if it is long.
std::optional<Identity> cleared_identity(const Identity& found, const Region& inside);

// About how many terms it takes to write out.
std::size_t length_of(const Identity& identity);

}  // namespace saddlecheck::sdp
