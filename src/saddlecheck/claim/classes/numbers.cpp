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

#define INSTANTIATE(S)                              \
  template struct Words<S>;                         \
  template bool Reals<S>::contains(const S&) const; \
  template std::string Reals<S>::describe() const;
SADDLECHECK_FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace saddlecheck
