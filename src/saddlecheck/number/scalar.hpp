// One vocabulary for the two scalars, so that code is written once as a template over `S`.
//
// `double` proposes: it rounds, and gives NaN or infinity where `Real` throws. Only `Real` decides.
#pragma once

#include <bit>
#include <cmath>
#include <concepts>
#include <type_traits>

#include "saddlecheck/number/real.hpp"

namespace saddlecheck {

template <class S>
inline constexpr bool is_rigorous = std::is_same_v<S, Real>;

// A parameter of type S that takes no part in deducing S, so that `clamp(x, 0, 1)` compiles.
template <class S>
using Like = std::type_identity_t<S>;

using std::abs, std::ceil, std::cos, std::exp, std::floor, std::log, std::pow, std::sin, std::sqrt, std::tanh;

// Unlike the standard ones, these pass a NaN on, so that an undefined value is never hidden.
// They go through a vector register because the compiler turns a scalar comparison into a branch, often mispredicted.
using DoublePair [[gnu::vector_size(16)]] = double;
// All bits set is a NaN.
inline double unless_nan(double a, DoublePair result) {
  const DoublePair x{a, a};
  const auto is_nan = ~(x == x);  // NOLINT(misc-redundant-expression)
  return std::bit_cast<DoublePair>(std::bit_cast<std::remove_const_t<decltype(is_nan)>>(result) | is_nan)[0];
}
inline double min(double a, double b) {
  const DoublePair x{a, a};
  const DoublePair y{b, b};
  return unless_nan(a, x < y ? x : y);
}
inline double max(double a, double b) {
  const DoublePair x{a, a};
  const DoublePair y{b, b};
  return unless_nan(a, x > y ? x : y);
}
// x > 0 ? above : otherwise
inline double where_positive(double x, double above, double otherwise) {
  return (DoublePair{x, x} > DoublePair{} ? DoublePair{above, above} : DoublePair{otherwise, otherwise})[0];
}
inline Real where_positive(const Real& x, const Real& above, const Real& otherwise) {
  return x > 0 ? above : otherwise;
}
inline double square(double x) { return x * x; }
inline double xlogx(double x) { return x == 0 ? 0 : x * std::log(x); }
inline double exact_below(double x, int /*bits*/ = 0) { return x; }
inline double exact_above(double x, int /*bits*/ = 0) { return x; }

inline double to_double(double x) { return x; }
inline double to_double(const Real& x) { return x.to_double(); }
inline Real to_real(double x) { return Real::from_double(x); }
inline const Real& to_real(const Real& x) { return x; }

// True only for a zero that is known to be one: for skipping work, never for a mathematical case distinction.
inline bool is_exact_zero(double x) { return x == 0; }
inline bool is_exact_zero(const Real& x) { return x.is_exact_zero(); }

// Whether to leave out a term with this factor. Over `double` the product costs less than a branch that is
// mispredicted.
inline bool is_worth_skipping(double /*factor*/) { return false; }
inline bool is_worth_skipping(const Real& factor) { return factor.is_exact_zero(); }

// A `double` or a `Real` as the scalar S.
template <class S, class From>
S convert(const From& x) {
  if constexpr (is_rigorous<S>) {
    return to_real(x);
  } else {
    return to_double(x);
  }
}

template <class S>
S ratio(std::int64_t numerator, std::int64_t denominator) {
  return static_cast<S>(numerator) / static_cast<S>(denominator);
}

template <class S>
S pi() {
  if constexpr (is_rigorous<S>) {
    return Real::pi();
  } else {
    return M_PI;
  }
}

template <class S>
S clamp(const S& x, const Like<S>& low, const Like<S>& high) {
  return min(max(x, low), high);
}

template <class S>
S sign(const S& x) {
  // What is neither positive nor negative is 0 or NaN, and stays so.
  return where_positive(x, S(1), where_positive(-x, S(-1), x));
}

// H_n = 1 + 1/2 + ... + 1/n
template <class S>
S harmonic(int n) {
  S total = 0;
  for (int k = 1; k <= n; ++k) total += ratio<S>(1, k);
  return total;
}

}  // namespace saddlecheck

// Templates over the scalar are defined in source files, which end by calling this on a macro of their instantiations.
#define SADDLECHECK_FOR_EACH_SCALAR(INSTANTIATE) INSTANTIATE(double) INSTANTIATE(::saddlecheck::Real)
