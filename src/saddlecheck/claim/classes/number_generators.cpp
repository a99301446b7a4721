// Kept apart from the definitions of these classes, so that the verifier does not link them.
#include "saddlecheck/claim/classes/numbers.hpp"

namespace saddlecheck {

// An irrational bound is rounded inwards, since a drawn object must be exact.
template <class S>
S Reals<S>::generate(Choices<S>& choices) const {
  switch (shape) {
    case Shape::any:
      return choices.real(lowest_drawn, highest_drawn);
    case Shape::between: {
      const S share = choices.real(0, 1);
      return (1 - share) * exact_above(low) + share * exact_below(high);
    }
    case Shape::positive:
      return choices.scale(lowest_drawn, highest_drawn);
    case Shape::up_to:
      return exact_below(high) * choices.scale(lowest_drawn, highest_drawn);
    case Shape::at_least:
      break;
  }
  const bool is_above = choices.chance(0.25);
  const S margin = choices.scale(0x1p-6, 4);
  return is_above ? exact_above(low) + margin : exact_above(low);
}

template <class S>
Matrix<S> Matrices<S>::generate(Choices<S>& choices) const {
  const S scale = choices.scale(0x1p-4, 0x1p4);
  const bool is_shifted = choices.chance(0.25);
  const S shift = choices.real(-8, 8);
  const bool repeats_a_row = choices.chance(0.125);
  const Matrix<S> entries = choices.matrix(rows, columns, -2, 2);
  return Matrix<S>::from(rows, columns, [&](int i, int j) {
    return scale * entries(repeats_a_row && i == rows - 1 ? 0 : i, j) + (is_shifted ? shift : S(0));
  });
}

#define INSTANTIATE(S)                              \
  template S Reals<S>::generate(Choices<S>&) const; \
  template struct Matrices<S>;
SADDLECHECK_FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace saddlecheck
