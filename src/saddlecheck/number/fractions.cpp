#include "saddlecheck/number/fractions.hpp"

#include <tuple>
#include <utility>

#include "saddlecheck/number/rational.hpp"
#include "saddlecheck/number/real_storage.hpp"

namespace saddlecheck {
namespace {

// The value of a continued fraction, as its terms arrive.
class ContinuedFraction {
 public:
  void append(const Integer& term) {
    top_ = term * top_ + std::exchange(previous_top_, top_);
    bottom_ = term * bottom_ + std::exchange(previous_bottom_, bottom_);
  }
  Real value() const { return to_real(Rational(top_) / Rational(bottom_)); }

 private:
  Integer top_ = 1, previous_top_ = 0, bottom_ = 0, previous_bottom_ = 1;
};

Integer whole_part(const Rational& positive) { return numerator(positive) / denominator(positive); }

}  // namespace

Rational to_rational(const Real& exact) { return {detail::FractionView(exact).get()}; }

Real to_real(const Rational& value) {
  return detail::make_exact([&](mpq_ptr out) { mpq_set(out, value.backend().data()); });
}

Real simplest_between(const Real& low, const Real& high) {
  if (high < 0) return -simplest_between(-high, -low);
  if (low <= 0) return {};
  Rational from = to_rational(low);
  Rational to = to_rational(high);
  ContinuedFraction fraction;
  while (true) {
    const Integer whole = whole_part(from);
    if (from == whole || to >= whole + 1) {
      fraction.append(from == whole ? whole : whole + 1);
      return fraction.value();
    }
    fraction.append(whole);
    std::tie(from, to) = std::pair(1 / (to - whole), 1 / (from - whole));
  }
}

std::vector<Real> convergents(const Real& x, int count) {
  std::vector<Real> found;
  ContinuedFraction fraction;
  Rational rest = abs(to_rational(x));
  while (std::ssize(found) < count) {
    const Integer whole = whole_part(rest);
    if (rest == whole) break;
    fraction.append(whole);
    found.push_back(x < 0 ? -fraction.value() : fraction.value());
    rest = 1 / (rest - whole);
  }
  return found;
}

bool is_simpler(const Real& a, const Real& b) {
  const auto rank = [](const Rational& x) { return std::tuple(denominator(x), abs(numerator(x)), x < 0); };
  return rank(to_rational(a)) < rank(to_rational(b));
}

}  // namespace saddlecheck
