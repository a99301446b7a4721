// The arithmetic of sets of signs: what is known of a sum or a product, given what is known of its parts.
#pragma once

#include "saddlecheck/number/root_isolation.hpp"

namespace saddlecheck {

namespace signs {
inline constexpr Signs negative{true, false, false};
inline constexpr Signs zero{false, true, false};
inline constexpr Signs positive{false, false, true};
inline constexpr Signs at_most_zero{true, true, false};
inline constexpr Signs at_least_zero{false, true, true};
inline constexpr Signs not_zero{true, false, true};
inline constexpr Signs any{true, true, true};
}  // namespace signs

constexpr Signs operator&(Signs a, Signs b) {
  return {a.negative && b.negative, a.zero && b.zero, a.positive && b.positive};
}
constexpr Signs operator|(Signs a, Signs b) {
  return {a.negative || b.negative, a.zero || b.zero, a.positive || b.positive};
}
constexpr Signs operator-(Signs a) { return {a.positive, a.zero, a.negative}; }
constexpr Signs operator*(Signs a, Signs b) {
  return {(a.negative && b.positive) || (a.positive && b.negative), a.zero || b.zero,
          (a.negative && b.negative) || (a.positive && b.positive)};
}
constexpr Signs operator+(Signs a, Signs b) {
  return {a.negative || b.negative, (a.zero && b.zero) || (a * b).negative, a.positive || b.positive};
}
constexpr Signs pow(Signs a, int power) { return power % 2 != 0 ? a : Signs{false, a.zero, a.negative || a.positive}; }

constexpr bool is_within(Signs a, Signs b) { return (a & b) == a; }
constexpr bool is_strict(Signs a) { return a == signs::negative || a == signs::positive; }

inline Signs signs_of(const Real& x) {
  return {is_less_equal(0, x) != Truth::yes, is_equal(x, 0) != Truth::no, is_less_equal(x, 0) != Truth::yes};
}

}  // namespace saddlecheck
