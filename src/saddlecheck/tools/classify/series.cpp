// Each function u = g(a) satisfies u' = a' g'(a), which gives every coefficient from the earlier ones.
#include "saddlecheck/tools/classify/series.hpp"

#include <algorithm>
#include <functional>

namespace saddlecheck {
namespace {

using Kind = Formula::Kind;

class SeriesArithmetic {
 public:
  SeriesArithmetic(Algebra& algebra, int order) : algebra_(algebra), terms_(order + 1) {}

  TaylorSeries padded(TaylorSeries series) const {
    series.resize(terms_);
    return series;
  }

  TaylorSeries apply(Kind kind, const TaylorSeries& a, const TaylorSeries& b) {
    if (is_constant(a) && is_constant(b)) return padded({algebra_.apply(kind, a[0], b[0])});
    switch (kind) {
      case Kind::negate:
        return combination(padded({}), a, -1);
      case Kind::add:
        return combination(a, b, 1);
      case Kind::subtract:
        return combination(a, b, -1);
      case Kind::multiply:
        return product(a, b);
      case Kind::divide:
        return product(a, reciprocal(b));
      case Kind::sqrt:
        return power(a, padded({algebra_.constant(Real(1) / 2)}));
      case Kind::power:
        return power(a, b);
      case Kind::exp:
        return exponential(a, algebra_.apply(kind, a[0]));
      case Kind::log:
        return logarithm(a);
      case Kind::sin:
      case Kind::cos:
        return trigonometric(kind, a);
      case Kind::tanh:
        return hyperbolic_tangent(a);
      case Kind::abs:
        return combination(padded({}), a, sign(algebra_.value(a[0])));
      case Kind::sign:
        return padded({algebra_.apply(kind, a[0])});
      default:
        return (algebra_.value(a[0]) < algebra_.value(b[0])) == (kind == Kind::min) ? a : b;
    }
  }

 private:
  static bool is_constant(const TaylorSeries& a) {
    return std::all_of(a.begin() + 1, a.end(), std::mem_fn(&Expansion::empty));
  }

  TaylorSeries combination(TaylorSeries a, const TaylorSeries& b, const Real& factor) {
    for (int k = 0; k < terms_; ++k) algebra_.add(a[k], b[k], factor);
    return a;
  }

  // The sum of weight(j) a_j b_(k-j) over j = first..k.
  template <class Weight>
  Expansion convolution(const TaylorSeries& a, const TaylorSeries& b, int first, int k, Weight weight) {
    Expansion total;
    for (int j = first; j <= k; ++j) {
      if (!a[j].empty() && !b[k - j].empty()) algebra_.add(total, algebra_.multiply(a[j], b[k - j]), weight(j));
    }
    return total;
  }
  Expansion product_term(const TaylorSeries& a, const TaylorSeries& b, int k, int sign = 1) {
    return convolution(a, b, 0, k, [&](int) { return sign; });
  }
  // Term k of the u with u' = sign a' slope.
  Expansion integral_term(const TaylorSeries& a, const TaylorSeries& slope, int k, int sign = 1) {
    return convolution(a, slope, 1, k, [&](int j) { return Real(sign * j) / k; });
  }

  TaylorSeries product(const TaylorSeries& a, const TaylorSeries& b) {
    TaylorSeries u(terms_);
    for (int k = 0; k < terms_; ++k) u[k] = product_term(a, b, k);
    return u;
  }

  TaylorSeries reciprocal(const TaylorSeries& a) {
    TaylorSeries u = padded({algebra_.apply(Kind::divide, algebra_.constant(1), a[0])});
    for (int k = 1; k < terms_; ++k) u[k] = algebra_.multiply(u[0], product_term(a, u, k, -1));
    return u;
  }

  // start exp(a - a_0)
  TaylorSeries exponential(const TaylorSeries& a, Expansion start) {
    TaylorSeries u = padded({std::move(start)});
    for (int k = 1; k < terms_; ++k) u[k] = integral_term(a, u, k);
    return u;
  }

  TaylorSeries logarithm(const TaylorSeries& a) {
    const TaylorSeries slope = reciprocal(a);
    TaylorSeries u = padded({algebra_.apply(Kind::log, a[0])});
    for (int k = 1; k < terms_; ++k) u[k] = integral_term(a, slope, k);
    return u;
  }

  TaylorSeries whole_power(const TaylorSeries& base, std::int64_t exponent) {
    if (exponent <= 1) return exponent == 1 ? base : padded({algebra_.constant(1)});
    const TaylorSeries even = whole_power(product(base, base), exponent / 2);
    return exponent % 2 == 0 ? even : product(even, base);
  }

  TaylorSeries power(const TaylorSeries& base, const TaylorSeries& exponent) {
    const auto whole = is_constant(exponent) ? algebra_.value(exponent[0]).as_integer() : std::nullopt;
    if (whole) return whole_power(*whole < 0 ? reciprocal(base) : base, std::abs(*whole));
    return exponential(product(exponent, logarithm(base)), algebra_.apply(Kind::power, base[0], exponent[0]));
  }

  TaylorSeries trigonometric(Kind kind, const TaylorSeries& a) {
    TaylorSeries sine = padded({algebra_.apply(Kind::sin, a[0])});
    TaylorSeries cosine = padded({algebra_.apply(Kind::cos, a[0])});
    for (int k = 1; k < terms_; ++k) {
      sine[k] = integral_term(a, cosine, k);
      cosine[k] = integral_term(a, sine, k, -1);
    }
    return kind == Kind::sin ? sine : cosine;
  }

  TaylorSeries hyperbolic_tangent(const TaylorSeries& a) {
    TaylorSeries u = padded({algebra_.apply(Kind::tanh, a[0])});
    TaylorSeries slope = padded({algebra_.constant(1)});
    for (int k = 1; k < terms_; ++k) {
      algebra_.add(slope[k - 1], product_term(u, u, k - 1), -1);
      u[k] = integral_term(a, slope, k);
    }
    return u;
  }

  Algebra& algebra_;
  int terms_;
};

}  // namespace

std::vector<TaylorSeries> taylor_series(Algebra& algebra, const std::vector<Formula>& formulas,
                                        const std::vector<TaylorSeries>& curve, int order) {
  SeriesArithmetic arithmetic(algebra, order);
  const auto leaf = [&](const Formula& part) {
    return arithmetic.padded(part.kind() == Kind::variable ? curve.at(part.index()) : algebra.expand({part}));
  };
  return interpret(formulas, leaf, [&](Kind kind, const TaylorSeries& a, const TaylorSeries& b) {
    return arithmetic.apply(kind, a, b);
  });
}

}  // namespace saddlecheck
