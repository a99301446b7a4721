#include "saddlecheck/number/root_isolation.hpp"

#include <algorithm>

#include "saddlecheck/number/fractions.hpp"
#include "saddlecheck/number/modular.hpp"
#include "saddlecheck/number/precision.hpp"
#include "saddlecheck/number/root_brackets.hpp"

namespace saddlecheck {
namespace {

using Coefficients = std::vector<Integer>;

// p(x) times the degree-th power of the denominator of x.
Integer scaled_value(const Coefficients& p, const Real& x) {
  const Integer top = numerator(to_rational(x));
  const Integer bottom = denominator(to_rational(x));
  // Bisection's denominators are powers of two, which are shifts.
  const std::size_t twos = lsb(bottom);
  const Integer odd = bottom >> twos;
  Integer value = 0;
  Integer scale = 1;
  for (std::size_t k = 0; k < p.size(); ++k) {
    value *= top;
    value += (p[p.size() - 1 - k] * scale) << (k * twos);
    scale *= odd;
  }
  return value;
}

int sign_at(const Coefficients& p, const Real& x) { return scaled_value(p, x).sign(); }

// In which of 2^bits equal parts of a bracket the secant crosses 0.
Integer part_by_secant(const Coefficients& p, const Real& low, const Real& high, int bits) {
  const auto weight = [&](const Real& x, const Real& other) {
    return abs(scaled_value(p, x)) * pow(denominator(to_rational(other)), p.size() - 1);
  };
  const Integer at_low = weight(low, high);
  return (at_low << bits) / (at_low + weight(high, low));
}

}  // namespace

struct RealRoot::Equation {
  Polynomial square_free;
  Coefficients whole;
};

namespace {

std::shared_ptr<const RealRoot::Equation> equation_of(const Polynomial& p) {
  if (p.is_zero()) throw Undefined("the zero polynomial has no isolated root");
  const Polynomial simple = gcd(p, p.derivative()).degree() == 0 ? p : square_free_part(p);
  return std::make_shared<RealRoot::Equation>(RealRoot::Equation{simple, coprime_multiples(simple.coefficients())});
}

void add_positive_roots(const std::shared_ptr<const RealRoot::Equation>& equation, std::vector<RealRoot>& roots) {
  for (const auto& [low, high] : positive_brackets(equation->whole)) roots.emplace_back(equation, low, high);
}

}  // namespace

RealRoot::RealRoot(std::shared_ptr<const Equation> equation, Real low, Real high)
    : equation_(std::move(equation)),
      low_(std::move(low)),
      high_(std::move(high)),
      sign_at_low_(sign_at(equation_->whole, low_)) {}

void RealRoot::split_at(const Real& point) {
  const int side = sign_at(equation_->whole, point) * sign_at_low_;
  if (side >= 0) low_ = point;
  if (side <= 0) high_ = point;
}

void RealRoot::refine(int bits) {
  const KeepExact exact;
  if (equation_->square_free.degree() == 1) low_ = high_ = -equation_->square_free[0] / equation_->square_free[1];
  const Real tolerance = pow(Real(2), -bits);
  // Each time the secant names the right part, the number of parts is squared (Abbott 2006).
  for (int gain = 2; high_ - low_ > tolerance * min(abs(low_), abs(high_));) {
    const Real width = (high_ - low_) * pow(Real(2), -gain);
    const Real start = low_ + width * to_real(Rational(part_by_secant(equation_->whole, low_, high_, gain)));
    for (const Real& end : {start, start + width}) {
      if (low_ < end && end < high_) split_at(end);
    }
    gain = high_ - low_ <= width ? std::min(2 * gain, bits / 2 + 1) : std::max(gain / 2, 1);
  }
  if (!is_exact()) split_at(simplest_between(low_, high_));
}

int RealRoot::sign_of(const Polynomial& other) const {
  if (!is_exact()) {
    const Polynomial common = gcd(equation_->square_free, other);
    if (sign(common(low_)) != sign(common(high_))) return 0;
  }
  RealRoot narrowed = *this;
  for (int bits = 8; !narrowed.is_exact() && signs_on(other, narrowed.low_, narrowed.high_).zero; bits *= 2) {
    narrowed.refine(bits);
  }
  return sign_at(coprime_multiples(other.coefficients()), narrowed.low_);
}

std::vector<RealRoot> positive_roots(const Polynomial& p) {
  const KeepExact exact;
  std::vector<RealRoot> roots;
  add_positive_roots(equation_of(p), roots);
  return roots;
}

std::vector<RealRoot> real_roots(const Polynomial& p) {
  const KeepExact exact;
  const auto equation = equation_of(p);
  Coefficients mirrored = equation->whole;
  for (std::size_t k = 1; k < mirrored.size(); k += 2) mirrored[k] = -mirrored[k];
  std::vector<RealRoot> roots;
  for (const auto& [low, high] : positive_brackets(mirrored)) roots.emplace_back(equation, -high, -low);
  std::ranges::reverse(roots);
  if (p[0] == 0) roots.emplace_back(equation, 0, 0);
  add_positive_roots(equation, roots);
  return roots;
}

std::vector<RealRoot> real_roots(const Polynomial& p, const Real& low, const Real& high) {
  std::vector<RealRoot> inside;
  for (RealRoot root : real_roots(p)) {
    for (const Real& end : {low, high}) {
      if (root.low() < end && end < root.high()) root.split_at(end);
    }
    if (low <= root.low() && root.high() <= high) inside.push_back(std::move(root));
  }
  return inside;
}

Signs signs_on(const Polynomial& p, const Real& low, const Real& high) {
  if (p.is_zero()) return {.zero = true};
  const KeepExact exact;
  Signs signs;
  const auto look_at = [&](const Real& x) {
    const Real value = p(x);
    (value < 0 ? signs.negative : value > 0 ? signs.positive : signs.zero) = true;
  };
  look_at(low);
  look_at(high);
  Real previous = low;
  for (const RealRoot& root : real_roots(p, low, high)) {
    signs.zero = true;
    look_at((previous + root.low()) / 2);
    previous = root.high();
  }
  return signs;
}

}  // namespace saddlecheck
