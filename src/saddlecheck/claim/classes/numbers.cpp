#include "saddlecheck/claim/classes/numbers.hpp"

#include <algorithm>

#include "saddlecheck/number/text.hpp"
#include "saddlecheck/support/wording.hpp"

namespace saddlecheck {

template <class S>
std::string_view Words<S>::read(const Datum& datum) const {
  const auto found = std::ranges::find(words, datum.text());
  if (found == words.end()) throw InputError("'" + abbreviate(datum.text(), 40) + "' is not " + describe());
  return *found;
}

template <class S>
std::string Words<S>::describe() const {
  return "one of " + join({words.begin(), words.end()});
}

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
bool Reals<S>::contains(const S& x) const {
  if ((shape == Shape::positive || shape == Shape::up_to) && x <= 0) return false;
  if ((shape == Shape::between || shape == Shape::at_least) && x < low) return false;
  return !((shape == Shape::between || shape == Shape::up_to) && x > high);
}

template <class S>
std::string Reals<S>::describe() const {
  const std::string from = to_string(to_real(low));
  const std::string to = to_string(to_real(high));
  if (shape == Shape::between) return "in [" + from + ", " + to + "]";
  if (shape == Shape::up_to) return "in (0, " + to + "]";
  if (shape == Shape::at_least) return "at least " + from;
  return shape == Shape::positive ? "positive" : "a number";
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

#define INSTANTIATE(S)      \
  template struct Words<S>; \
  template struct Reals<S>; \
  template struct Matrices<S>;
SADDLECHECK_FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace saddlecheck
