#include "saddlecheck/language/real_range.hpp"

#include <array>

#include "saddlecheck/number/precision.hpp"
#include "saddlecheck/number/text.hpp"

namespace saddlecheck {
namespace {

// An irrational end is rounded inwards to this many bits, or more in a narrower range, since a drawn number must be
// exact.
constexpr int inward_bits = 60;

// Choices are binary fractions, and a claim may fail at 1/3 or 1/10 alone.
template <class S>
S sometimes_rounded(Choices<S>& choices, const S& x) {
  const int parts = std::array{0, 3, 5, 6, 7, 9, 10, 12, 100}[choices.option(9, 0.1)];
  return parts == 0 ? x : floor(x * parts + ratio<S>(1, 2)) / parts;
}

// A wide interval has its interesting values near an end, or near 0, at every scale.
template <class S>
S in_closed_interval(Choices<S>& choices, const S& from, const S& to) {
  if (!choices.chance(0.15))
    return clamp(sometimes_rounded(choices, from + choices.real(0, 1) * (to - from)), from, to);
  const S anchor = choices.chance(0.25) ? to : clamp(S(0), from, to);
  const S share = square(choices.scale(0x1p-20, 1));
  return anchor + share * ((anchor == to || (anchor != from && choices.chance(0.5)) ? from : to) - anchor);
}

// How many powers of two a scale may be from 1.
template <class S>
double reach_of_scale(Choices<S>& choices) {
  return std::array{0x1p4, 0x1p12, 0x1p12, 0x1p40, 0x1p40, 0x1p120}[choices.option(6, 0.2)];
}

template <class S>
S in_interval(Choices<S>& choices, const RealRange<S>& range) {
  S from = exact_above(*range.low, inward_bits);
  S to = exact_below(*range.high, inward_bits);
  if (is_rigorous<S> && to <= from) {
    from = exact_above(*range.low, Precision::bits());
    to = exact_below(*range.high, Precision::bits());
  }
  S x = in_closed_interval(choices, from, to);
  if (!range.low_is_open && !range.high_is_open) return x;
  const S gap = choices.scale(1 / reach_of_scale(choices), 1) * (to - from) / 2;
  if (range.low_is_open && x == from) return from + gap;
  return range.high_is_open && x == to ? to - gap : x;
}

template <class S>
S magnitude(Choices<S>& choices) {
  const double reach = reach_of_scale(choices);
  const S size = choices.scale(1 / reach, reach);
  const S rounded = sometimes_rounded(choices, size);
  return rounded > 0 ? rounded : size;
}

template <class S>
S anywhere(Choices<S>& choices) {
  const bool is_ordinary = !choices.chance(0.4);
  const S ordinary = sometimes_rounded(choices, choices.real(-4, 4));
  const S far = choices.chance(0.5) ? -magnitude(choices) : magnitude(choices);
  return is_ordinary ? ordinary : far;
}

// The distance from the end is measured in the end's own size or in 1. Below 0, values near 0 matter too.
template <class S>
S above(Choices<S>& choices, const S& low, bool is_open) {
  const S from = exact_above(low, inward_bits);
  const bool is_at_the_end = !is_open && choices.chance(0.125);
  const bool is_relative = choices.chance(0.5) && from != 0;
  const S x = from + (is_relative ? abs(from) : S(1)) * magnitude(choices);
  if (is_at_the_end) return from;
  if (from >= 0 || !choices.chance(0.3)) return x;
  const S free = anywhere(choices);
  return free > from ? free : x;
}

}  // namespace

template <class S>
bool RealRange<S>::is_empty() const {
  if (!low || !high) return false;
  if (!low_is_open && !high_is_open) return *high < *low;
  if (!is_rigorous<S> && *high == *low && *low != 0)
    throw Undecided("the ends of a range may differ by less than rounding");
  return *high <= *low;
}

template <class S>
S RealRange<S>::generate(Choices<S>& choices) const {
  if (low && high) return in_interval(choices, *this);
  if (low) return above(choices, *low, low_is_open);
  return high ? -above(choices, -*high, high_is_open) : anywhere(choices);
}

template <class S>
bool RealRange<S>::contains(const S& x) const {
  return (!low || (low_is_open ? x > *low : x >= *low)) && (!high || (high_is_open ? x < *high : x <= *high));
}

template <class S>
std::string RealRange<S>::describe() const {
  const std::string from = low ? (low_is_open ? "(" : "[") + to_string(to_real(*low)) : "(-inf";
  const std::string to = high ? to_string(to_real(*high)) + (high_is_open ? ")" : "]") : "inf)";
  return "in " + from + ", " + to;
}

#define INSTANTIATE(S) template struct RealRange<S>;
SADDLECHECK_FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace saddlecheck
