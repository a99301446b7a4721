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

  Series padded(Series series) const {
    series.resize(terms_);
    return series;
  }

  Series apply(Kind kind, const Series& a, const Series& b) {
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
  static bool is_constant(const Series& a) {
    return std::all_of(a.begin() + 1, a.end(), std::mem_fn(&Expansion::empty));
  }

  Series combination(Series a, const Series& b, const Real& factor) {
    for (int k = 0; k < terms_; ++k) algebra_.add(a[k], b[k], factor);
    return a;
  }

  // The sum of weight(j) a_j b_(k-j) over j = first..k.
  template <class Weight>
  Expansion convolution(const Series& a, const Series& b, int first, int k, Weight weight) {
    Expansion total;
    for (int j = first; j <= k; ++j) {
      if (!a[j].empty() && !b[k - j].empty()) algebra_.add(total, algebra_.multiply(a[j], b[k - j]), weight(j));
    }
    return total;
  }
  Expansion product_term(const Series& a, const Series& b, int k, int sign = 1) {
    return convolution(a, b, 0, k, [&](int) { return sign; });
  }
  // Term k of the u with u' = sign a' slope.
  Expansion integral_term(const Series& a, const Series& slope, int k, int sign = 1) {
    return convolution(a, slope, 1, k, [&](int j) { return Real(sign * j) / k; });
  }

  Series product(const Series& a, const Series& b) {
    Series u(terms_);
    for (int k = 0; k < terms_; ++k) u[k] = product_term(a, b, k);
    return u;
  }

  Series reciprocal(const Series& a) {
    Series u = padded({algebra_.apply(Kind::divide, algebra_.constant(1), a[0])});
    for (int k = 1; k < terms_; ++k) u[k] = algebra_.multiply(u[0], product_term(a, u, k, -1));
    return u;
  }

  // start exp(a - a_0)
  Series exponential(const Series& a, Expansion start) {
    Series u = padded({std::move(start)});
    for (int k = 1; k < terms_; ++k) u[k] = integral_term(a, u, k);
    return u;
  }

  Series logarithm(const Series& a) {
    const Series slope = reciprocal(a);
    Series u = padded({algebra_.apply(Kind::log, a[0])});
    for (int k = 1; k < terms_; ++k) u[k] = integral_term(a, slope, k);
    return u;
  }

  Series whole_power(const Series& base, std::int64_t exponent) {
    if (exponent <= 1) return exponent == 1 ? base : padded({algebra_.constant(1)});
    const Series even = whole_power(product(base, base), exponent / 2);
    return exponent % 2 == 0 ? even : product(even, base);
  }

  Series power(const Series& base, const Series& exponent) {
    const auto whole = is_constant(exponent) ? algebra_.value(exponent[0]).as_integer() : std::nullopt;
    if (whole) return whole_power(*whole < 0 ? reciprocal(base) : base, std::abs(*whole));
    return exponential(product(exponent, logarithm(base)), algebra_.apply(Kind::power, base[0], exponent[0]));
  }

  Series trigonometric(Kind kind, const Series& a) {
    Series sine = padded({algebra_.apply(Kind::sin, a[0])});
    Series cosine = padded({algebra_.apply(Kind::cos, a[0])});
    for (int k = 1; k < terms_; ++k) {
      sine[k] = integral_term(a, cosine, k);
      cosine[k] = integral_term(a, sine, k, -1);
    }
    return kind == Kind::sin ? sine : cosine;
  }

  Series hyperbolic_tangent(const Series& a) {
    Series u = padded({algebra_.apply(Kind::tanh, a[0])});
    Series slope = padded({algebra_.constant(1)});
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

std::vector<Series> taylor_series(Algebra& algebra, const std::vector<Formula>& formulas,
                                  const std::vector<Series>& curve, int order) {
  SeriesArithmetic arithmetic(algebra, order);
  const auto leaf = [&](const Formula& part) {
    return arithmetic.padded(part.kind() == Kind::variable ? curve.at(part.index()) : algebra.expand({part}));
  };
  return interpret(formulas, leaf,
                   [&](Kind kind, const Series& a, const Series& b) { return arithmetic.apply(kind, a, b); });
}

}  // namespace saddlecheck
