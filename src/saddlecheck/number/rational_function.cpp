#include "saddlecheck/number/rational_function.hpp"

#include "saddlecheck/number/precision.hpp"
#include "saddlecheck/number/rational.hpp"
#include "saddlecheck/number/text.hpp"
#include "saddlecheck/support/wording.hpp"

namespace saddlecheck {
namespace {

int power_in(const std::vector<Factor>& factors, const Multivariate& base) {
  const auto found = std::ranges::find(factors, base, &Factor::base);
  return found != factors.end() ? found->power : 0;
}

void cancel(Multivariate& numerator, std::vector<Factor>& denominator) {
  for (Factor& factor : denominator) {
    for (; factor.power > 0; --factor.power) {
      std::optional<Multivariate> quotient = exact_quotient(numerator, factor.base);
      if (!quotient) break;
      numerator = *std::move(quotient);
    }
  }
  std::erase_if(denominator, [](const Factor& factor) { return factor.power == 0; });
}

// Gives each factor the sign that it has in the list, and then takes a minus sign into a difference if there is one.
void orient(Factorisation& above, std::vector<Factor>& below, std::span<const Multivariate> likely) {
  const auto turn = [&](Factor& factor) {
    factor.base = -factor.base;
    if (factor.power % 2 != 0) above.unit = -above.unit;
  };
  Factor* difference = nullptr;
  for (std::vector<Factor>* factors : {&below, &above.factors}) {
    for (Factor& factor : *factors) {
      const auto is_negative = [](const Multivariate::Term& term) { return term.factor < 0; };
      if (std::ranges::count(likely, -factor.base) > 0) {
        turn(factor);
      } else if (std::ranges::count(likely, factor.base) == 0 && factor.power % 2 != 0 &&
                 std::ranges::any_of(factor.base.terms(), is_negative)) {
        difference = &factor;
      }
    }
  }
  if (above.unit < 0 && difference != nullptr) turn(*difference);
}

std::vector<std::string> texts_of(const Integer& number, std::vector<Factor> factors, const VariableNames& names) {
  std::ranges::stable_sort(factors, {}, [](const Factor& factor) { return factor.base.terms().size(); });
  std::vector<std::string> texts;
  if (number != 1) texts.push_back(number.str());
  for (const auto& [base, power] : factors) {
    const std::string text = to_string(base, names);
    texts.push_back((base.terms().size() > 1 || text[0] == '-' ? "(" + text + ")" : text) +
                    (power > 1 ? "^" + std::to_string(power) : ""));
  }
  return texts;
}

}  // namespace

RationalFunction::RationalFunction(Multivariate numerator, std::vector<Factor> denominator)
    : numerator_(std::move(numerator)), denominator_(std::move(denominator)) {
  cancel(numerator_, denominator_);
}

bool RationalFunction::uses(int variable) const {
  return numerator_.degree_in(variable) > 0 ||
         std::ranges::any_of(denominator_, [&](const Factor& factor) { return factor.base.degree_in(variable) > 0; });
}

std::vector<int> RationalFunction::variables() const {
  int last = numerator_.last_variable();
  for (const Factor& factor : denominator_) last = std::max(last, factor.base.last_variable());
  std::vector<int> found;
  for (int variable = 0; variable <= last; ++variable) {
    if (uses(variable)) found.push_back(variable);
  }
  return found;
}

RationalFunction operator+(const RationalFunction& a, const RationalFunction& b) {
  if (a.is_zero() || b.is_zero()) return a.is_zero() ? b : a;
  if (a.denominator_ == b.denominator_) return {a.numerator_ + b.numerator_, a.denominator_};
  std::vector<Factor> common = a.denominator_;
  for (const auto& [base, power] : b.denominator_) include(common, base, std::max(power - power_in(common, base), 0));
  const auto expanded = [&](const RationalFunction& f) {
    Multivariate missing = 1;
    for (const auto& [base, power] : common) missing = missing * raised(base, power - power_in(f.denominator_, base));
    return f.numerator_ * missing;
  };
  Multivariate sum = expanded(a) + expanded(b);
  return {std::move(sum), std::move(common)};
}

RationalFunction operator*(const RationalFunction& a, const RationalFunction& b) {
  if (a.is_zero() || b.is_zero()) return {};
  RationalFunction product(a.numerator_, b.denominator_);
  const RationalFunction rest(b.numerator_, a.denominator_);
  product.numerator_ = product.numerator_ * rest.numerator_;
  for (const auto& [base, power] : rest.denominator_) include(product.denominator_, base, power);
  return product;
}

RationalFunction operator/(const RationalFunction& a, const RationalFunction& b) {
  if (b.is_zero()) throw Undefined("division by zero");
  const KeepExact exact;
  std::vector<Multivariate> likely;
  likely.reserve(a.denominator_.size());
  for (const Factor& factor : a.denominator_) likely.push_back(factor.base);
  Factorisation parts = factorise(b.numerator_, likely);
  RationalFunction inverse(product_of(b.denominator_) * Multivariate(1 / parts.unit));
  inverse.denominator_ = std::move(parts.factors);
  return a * inverse;
}

RationalFunction RationalFunction::operator-() const {
  RationalFunction negated = *this;
  negated.numerator_ = -numerator_;
  return negated;
}

bool operator==(const RationalFunction& a, const RationalFunction& b) {
  return a.denominator_ == b.denominator_ ? a.numerator_ == b.numerator_ : (a - b).is_zero();
}

RationalFunction raised(const RationalFunction& base, int exponent) {
  if (exponent < 0) return raised(1 / base, -exponent);
  RationalFunction power = 1;
  for (int k = 0; k < exponent; ++k) power = power * base;
  return power;
}

std::string to_string(const RationalFunction& f, const VariableNames& names, std::span<const Multivariate> likely) {
  if (f.is_constant()) return to_string(f.numerator().constant_term());
  const KeepExact exact;
  std::vector<Multivariate> primitive;
  for (const Multivariate& p : likely) primitive.push_back(p.primitive());
  Factorisation parts = factorise(f.numerator(), primitive);
  std::vector<Factor> divisors = f.denominator();
  orient(parts, divisors, likely);
  const Rational size = to_rational(abs(parts.unit));
  const std::vector<std::string> above = texts_of(numerator(size), parts.factors, names);
  const std::vector<std::string> below = texts_of(denominator(size), divisors, names);
  const std::string divisor = below.size() > 1 ? "(" + join(below, " * ") + ")" : join(below);
  return (parts.unit < 0 ? "-" : "") + (above.empty() ? "1" : join(above, " * ")) +
         (below.empty() ? "" : " / " + divisor);
}

}  // namespace saddlecheck
