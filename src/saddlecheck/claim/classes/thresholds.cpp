#include "saddlecheck/claim/classes/thresholds.hpp"

#include "saddlecheck/number/text.hpp"

namespace saddlecheck {

template <class S>
S Probes<S>::generate(Choices<S>& choices) const {
  enum { anywhere, on, below, above, places };
  const int place = choices.option(places);
  const S threshold = exact_below(thresholds[choices.option(thresholds.size())], 24);
  const S gap = choices.scale(0x1p-16, 0x1p-2) * (threshold == 0 ? S(1) : abs(threshold));
  const S free = base.generate(choices);
  const S probe = place == on ? threshold : place == below ? threshold - gap : threshold + gap;
  return place != anywhere && base.contains(probe) ? probe : free;
}

template <class S>
S OpenInterval<S>::generate(Choices<S>& choices) const {
  const S share = choices.real(0x1p-8, 1 - 0x1p-8);
  return (1 - share) * exact_above(low) + share * exact_below(high);
}

template <class S>
std::string OpenInterval<S>::describe() const {
  return "in (" + to_string(to_real(low)) + ", " + to_string(to_real(high)) + ")";
}

template <class S>
S NonNegative<S>::generate(Choices<S>& choices) const {
  const bool is_positive = choices.chance(0.6);
  const S size = choices.scale(this->lowest_drawn, this->highest_drawn);
  return is_positive ? size : S(0);
}

template <class S>
Vector<S> NonZeroVectors<S>::generate(Choices<S>& choices) const {
  const Vector<S> x = Vectors<S>::generate(choices);
  return contains(x) ? x : Vector<S>::unit(this->size, 0);
}

#define INSTANTIATE(S)             \
  template struct Probes<S>;       \
  template struct OpenInterval<S>; \
  template struct NonNegative<S>;  \
  template struct NonZeroVectors<S>;
SADDLECHECK_FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace saddlecheck
