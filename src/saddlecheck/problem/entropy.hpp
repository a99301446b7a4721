// A multiple of the negative entropy, sum_i x_i log x_i, which is asked only about points of the simplex.
//
// Where x >= 0 and sum(x) <= s it is (scale / s)-strongly convex in the l1 norm (Pinsker's inequality). Intervals
// cannot show that entries sum to 1, so membership counts on s = 1 + `entropy_room`, and a point need only be shown
// within that.
#pragma once

#include <optional>

#include "saddlecheck/problem/set.hpp"

namespace saddlecheck {

inline constexpr double entropy_room = 0x1p-20;

template <class S>
struct Entropy {
  int dimension;
  S scale;

  S modulus_in_l1() const { return scale / convert<S>(1 + entropy_room); }
  // Nothing outside the simplex, and no gradient on its boundary.
  std::optional<S> value(const Vector<S>& x) const;
  std::optional<Vector<S>> gradient(const Vector<S>& x) const;
};

// However it is given: as a simplex, or as the polytope of the unit vectors.
template <class S>
bool is_simplex(const Domain<S>& set);

}  // namespace saddlecheck
