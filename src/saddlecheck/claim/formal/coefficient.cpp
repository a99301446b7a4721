#include "saddlecheck/claim/formal/coefficient.hpp"

#include "saddlecheck/claim/formal/region.hpp"
#include "saddlecheck/number/text.hpp"

namespace saddlecheck {

struct Coefficient::Varying {
  RationalFunction function;  // not constant
  std::shared_ptr<const Region> region;
};

Coefficient::Coefficient(const RationalFunction& function, std::shared_ptr<const Region> region) {
  RationalFunction reduced = region->reduce(function);
  if (reduced.is_constant()) {
    value_ = reduced.numerator().constant_term();
  } else {
    varying_ = std::make_shared<const Varying>(Varying{std::move(reduced), std::move(region)});
  }
}

const Real& Coefficient::constant() const {
  if (varying_) throw Undecided("this needs a number that does not depend on the parameters");
  return value_;
}

RationalFunction Coefficient::function() const { return varying_ ? varying_->function : value_; }

Coefficient Coefficient::reduced() const { return varying_ ? Coefficient(function(), varying_->region) : *this; }

double Coefficient::typical() const {
  if (!varying_) return value_.to_double();
  try {
    return varying_->function.at<Real>([](int variable) { return Real(4177 + 1009 * variable) / 10007; }).to_double();
  } catch (const Undefined&) {
    return 1;
  }
}

bool Coefficient::has_no_pole() const { return !varying_ || varying_->region->has_no_pole(varying_->function); }

bool Coefficient::is_never_negative() const {
  return !(varying_ ? varying_->region->signs(varying_->function) : signs_of(value_)).negative;
}

bool Coefficient::is_never_zero() const {
  return !(varying_ ? varying_->region->signs(varying_->function) : signs_of(value_)).zero;
}

bool Coefficient::is_same(const Coefficient& other) const {
  if (!varying_ && !other.varying_) return is_equal(value_, other.value_) == Truth::yes;
  if (!is_exact() || !other.is_exact()) return false;
  return varying_ == other.varying_ || (*this - other).is_zero();
}

bool Coefficient::has_sign(const Signs& wanted) const {
  if (varying_) return varying_->region->has_sign(varying_->function, wanted);
  const Signs possible = signs_of(value_);
  if (is_within(possible, wanted) || (possible & wanted) == Signs{}) return is_within(possible, wanted);
  throw Undecided("two irrational numbers are too close to compare");
}

const std::shared_ptr<const Region>& Coefficient::region_of(const Coefficient& a, const Coefficient& b) {
  return (a.varying_ ? a : b).varying_->region;
}

Coefficient operator+(const Coefficient& a, const Coefficient& b) {
  if (a.is_zero() || b.is_zero()) return a.is_zero() ? b : a;
  if (a.is_constant() && b.is_constant()) return a.value_ + b.value_;
  return {a.function() + b.function(), Coefficient::region_of(a, b)};
}

Coefficient operator*(const Coefficient& a, const Coefficient& b) {
  if (a.is_zero() || b.is_zero()) return {};
  if (a.is_constant() && b.is_constant()) return a.value_ * b.value_;
  return {a.function() * b.function(), Coefficient::region_of(a, b)};
}

Coefficient operator/(const Coefficient& a, const Coefficient& b) {
  if (b.varying_ && b.has_sign(signs::zero)) throw Undefined("division by zero");
  return quotient_with_poles(a, b);
}

Coefficient quotient_with_poles(const Coefficient& a, const Coefficient& b) {
  if (a.is_constant() && b.is_constant()) return a.value_ / b.value_;
  return {a.function() / b.function(), Coefficient::region_of(a, b)};
}

Coefficient Coefficient::operator-() const {
  return varying_ ? Coefficient(-varying_->function, varying_->region) : Coefficient(-value_);
}

bool operator<(const Coefficient& a, const Coefficient& b) { return (b - a).has_sign(signs::positive); }

std::string to_string(const Coefficient& c) {
  if (c.varying_) return c.varying_->region->text_of(c.varying_->function);
  return c.is_exact() ? to_string(c.value_) : to_decimal(c.value_, 10, Rounding::down);
}

}  // namespace saddlecheck
