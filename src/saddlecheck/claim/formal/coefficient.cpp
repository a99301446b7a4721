#include "saddlecheck/claim/formal/coefficient.hpp"

#include <algorithm>

#include "saddlecheck/number/precision.hpp"
#include "saddlecheck/number/root_isolation.hpp"
#include "saddlecheck/number/text.hpp"

namespace saddlecheck {

// In lowest terms, with a monic denominator, and not constant.
struct Coefficient::Quotient {
  Polynomial numerator;
  Polynomial denominator;
  std::shared_ptr<const Span> span;
};

namespace {

constexpr int max_degree = 120;

// Past Cauchy's bound on its roots a polynomial keeps its sign, so an endless span can be cut there.
Signs signs_on(const Polynomial& p, const Span& span) {
  if (span.high) return signs_on(p, span.low, *span.high);
  const KeepExact exact;
  Real bound = abs(span.low);
  for (const Real& c : p.coefficients()) bound = max(bound, abs(c / p.leading()));
  return signs_on(p, span.low, floor(bound) + 3);
}

std::string polynomial_text(const Polynomial& p, const std::string& name) {
  std::string text;
  int terms = 0;
  for (int power = p.degree(); power >= 0; --power) {
    if (p[power].is_exact_zero()) continue;
    const bool is_negative = p[power] < 0;
    text += terms++ == 0 ? (is_negative ? "-" : "") : (is_negative ? " - " : " + ");
    if (power == 0 || abs(p[power]) != 1) text += to_string(abs(p[power])) + (power > 0 ? " * " : "");
    if (power > 0) text += name + (power > 1 ? "^" + std::to_string(power) : "");
  }
  return terms > 1 ? "(" + text + ")" : text;
}

}  // namespace

Coefficient::Coefficient(const Polynomial& numerator, const Polynomial& denominator, std::shared_ptr<const Span> span) {
  if (!numerator.is_exact() || !denominator.is_exact()) throw Undecided("an irrational number meets a parameter");
  if (denominator.is_zero()) throw Undefined("division by zero");
  if (std::max(numerator.degree(), denominator.degree()) > max_degree) {
    throw Undecided("the degree in " + span->name + " passes " + std::to_string(max_degree));
  }
  if (numerator.is_zero()) return;
  const KeepExact exact;
  const Polynomial common =
      denominator.leading() * (denominator.degree() > 0 ? gcd(numerator, denominator) : Polynomial{1});
  Quotient reduced{divide(numerator, common).quotient, divide(denominator, common).quotient, std::move(span)};
  if (reduced.numerator.degree() == 0 && reduced.denominator.degree() == 0) {
    value_ = reduced.numerator[0];
  } else {
    quotient_ = std::make_shared<const Quotient>(std::move(reduced));
  }
}

const Real& Coefficient::constant() const {
  if (quotient_) throw Undecided("this needs a number that does not depend on " + quotient_->span->name);
  return value_;
}

Real Coefficient::at(const Real& parameter) const {
  return quotient_ ? quotient_->numerator(parameter) / quotient_->denominator(parameter) : value_;
}

double Coefficient::typical() const {
  if (!quotient_) return value_.to_double();
  const Span& span = *quotient_->span;
  const Real inside = span.low + (span.high ? *span.high - span.low : abs(span.low) + 1) * 4177 / 10007;
  return quotient_->numerator(inside).to_double() / quotient_->denominator(inside).to_double();
}

Polynomial Coefficient::numerator() const { return quotient_ ? quotient_->numerator : Polynomial{value_}; }
Polynomial Coefficient::denominator() const { return quotient_ ? quotient_->denominator : Polynomial{1}; }

bool Coefficient::has_no_pole() const { return !quotient_ || !signs_on(quotient_->denominator, *quotient_->span).zero; }

bool Coefficient::is_never_negative() const {
  if (!quotient_) return is_less_equal(0, value_) == Truth::yes;
  return !signs_on(quotient_->numerator * quotient_->denominator, *quotient_->span).negative;
}

bool Coefficient::is_never_zero() const {
  return quotient_ ? !signs_on(quotient_->numerator, *quotient_->span).zero : is_equal(value_, 0) == Truth::no;
}

bool Coefficient::is_same(const Coefficient& other) const {
  if (!quotient_ && !other.quotient_) return is_equal(value_, other.value_) == Truth::yes;
  return quotient_ && other.quotient_ && numerator() == other.numerator() && denominator() == other.denominator();
}

const std::shared_ptr<const Span>& Coefficient::span_of(const Coefficient& a, const Coefficient& b) {
  return (a.quotient_ ? a : b).quotient_->span;
}

Coefficient operator+(const Coefficient& a, const Coefficient& b) {
  if (a.is_zero() || b.is_zero()) return a.is_zero() ? b : a;
  if (a.is_constant() && b.is_constant()) return a.value_ + b.value_;
  const auto& span = Coefficient::span_of(a, b);
  if (a.denominator() == b.denominator()) return {a.numerator() + b.numerator(), a.denominator(), span};
  return {a.numerator() * b.denominator() + b.numerator() * a.denominator(), a.denominator() * b.denominator(), span};
}

Coefficient operator*(const Coefficient& a, const Coefficient& b) {
  if (a.is_zero() || b.is_zero()) return {};
  if (a.is_constant() && b.is_constant()) return a.value_ * b.value_;
  return {a.numerator() * b.numerator(), a.denominator() * b.denominator(), Coefficient::span_of(a, b)};
}

Coefficient operator/(const Coefficient& a, const Coefficient& b) {
  if (a.is_constant() && b.is_constant()) return a.value_ / b.value_;
  return {a.numerator() * b.denominator(), a.denominator() * b.numerator(), Coefficient::span_of(a, b)};
}

Coefficient Coefficient::operator-() const {
  Coefficient negated(-value_);
  if (quotient_) {
    negated.quotient_ =
        std::make_shared<const Quotient>(Quotient{-quotient_->numerator, quotient_->denominator, quotient_->span});
  }
  return negated;
}

bool operator<(const Coefficient& a, const Coefficient& b) {
  const Coefficient gap = b - a;
  if (gap.is_constant()) return gap.value_ > 0;
  if ((-gap).is_never_negative()) return false;
  if (gap.is_never_negative() && gap.is_never_zero()) return true;
  throw Undecided("a comparison depends on " + gap.quotient_->span->name);
}

std::string to_string(const Coefficient& c) {
  if (c.is_constant()) return c.is_exact() ? to_string(c.value_) : to_decimal(c.value_, 10, Rounding::down);
  const std::string& name = c.quotient_->span->name;
  const std::string top = polynomial_text(c.numerator(), name);
  return c.denominator().degree() == 0 ? top : top + " / " + polynomial_text(c.denominator(), name);
}

}  // namespace saddlecheck
