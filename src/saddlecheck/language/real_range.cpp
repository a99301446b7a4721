#include "saddlecheck/language/real_range.hpp"

#include "saddlecheck/number/text.hpp"

namespace saddlecheck {

template <class S>
bool RealRange<S>::is_empty() const {
  if (!low || !high) return false;
  if (!low_is_open && !high_is_open) return *high < *low;
  if (!is_rigorous<S> && *high == *low && *low != 0)
    throw Undecided("the ends of a range may differ by less than rounding");
  return *high <= *low;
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
