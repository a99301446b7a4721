// The parameters that stand for exp and log. Each is of one term or one factor, so that the laws of exponents become
// identities of rational functions.
#include "saddlecheck/claim/formal/calculus.hpp"
#include "saddlecheck/claim/formal/parameters.hpp"
#include "saddlecheck/number/precision.hpp"
#include "saddlecheck/number/rational.hpp"

namespace saddlecheck {
namespace {

using Kind = Parameter::Kind;

constexpr int max_power = 12;
constexpr int max_prime = 100;

struct Fraction {
  int above;
  int below;
};

std::optional<Fraction> as_small_fraction(const Real& x) {
  const Rational exact = to_rational(x);
  if (abs(numerator(exact)) > max_power || denominator(exact) > max_power) return std::nullopt;
  return Fraction{static_cast<int>(numerator(exact)), static_cast<int>(denominator(exact))};
}

// The parameter that f is a multiple of, or -1.
int lone_parameter(const RationalFunction& f) {
  const int v = f.numerator().last_variable();
  return v >= 0 && f.denominator().empty() && f.numerator().primitive() == Multivariate::variable(v) ? v : -1;
}

}  // namespace

RationalFunction Parameters::plain(const Coefficient& x) const {
  return without_powers_of_roots(program_.parameters, x.reduced().function());
}

Coefficient Parameters::new_function(Kind kind, const RationalFunction& argument) {
  for (int index = 0; index < std::ssize(program_.parameters); ++index) {
    const Parameter& known = program_.parameters[index];
    if (known.kind == kind && known.argument == argument) return {RationalFunction::variable(index), region_};
  }
  const std::string name = (kind == Kind::exp ? "exp(" : "log(") + formula_of(*region_, argument) + ")";
  const int index = add({kind, name, argument}, {name}, argument);
  const RationalFunction own = RationalFunction::variable(index);
  if (free_parameters_under(program_.parameters, argument).empty()) {
    const Real value = values_under(program_.parameters, own, {}).at(index);
    region_->require(own, Span{exact_below(value, enclosure_bits), exact_above(value, enclosure_bits)});
  }
  if (kind == Kind::exp) region_->require(own, signs::positive);
  region_->require(kind == Kind::exp ? own - 1 : own, region_->signs(kind == Kind::exp ? argument : argument - 1));
  return settled(index);
}

// Beside exp(2 * x), exp(3 * x) makes both of them powers of exp(x).
Coefficient Parameters::exp_of_term(const RationalFunction& term) {
  const auto power_of = [&](const Coefficient& base, int power) {
    return Coefficient(raised(base.function(), power), region_);
  };
  const Real size = term.numerator().content();
  if (const int v = lone_parameter(term); v >= 0 && program_.parameters[v].kind == Kind::log) {
    if (const std::optional<Fraction> power = as_small_fraction(size)) {
      const Coefficient base(program_.parameters[v].argument, region_);
      return power_of(power->below == 1 ? base : root(base, power->below), power->above);
    }
  }
  for (int index = static_cast<int>(program_.parameters.size()); index-- > 0;) {
    if (program_.parameters[index].kind != Kind::exp) continue;
    const RationalFunction known = program_.parameters[index].argument;
    const Real ratio = size / known.numerator().content();
    const std::optional<Fraction> power = as_small_fraction(ratio);
    if (!power || term != ratio * known) continue;
    const Coefficient base = new_function(Kind::exp, known / power->below);
    region_->require(RationalFunction::variable(index) - raised(base.function(), power->below), signs::zero);
    return power_of(base, power->above);
  }
  return size > 0 ? new_function(Kind::exp, term) : 1 / new_function(Kind::exp, -term);
}

Coefficient Parameters::exp(const Coefficient& x) {
  const KeepExact exact;
  const RationalFunction f = plain(x);
  if (f.is_zero()) return 1;
  const RationalFunction inverse = f / f.numerator();
  Coefficient product = 1;
  for (const auto& [monomial, factor] : f.numerator().terms())
    product = product * exp_of_term(Multivariate(factor, monomial) * inverse);
  return product;
}

Coefficient Parameters::log_of_factor(const RationalFunction& factor) {
  const int v = lone_parameter(factor);
  if (v < 0 || factor != RationalFunction::variable(v)) return new_function(Kind::log, factor);
  const Parameter own = program_.parameters[v];
  if (own.kind == Kind::exp) return {own.argument, region_};
  if (own.kind == Kind::root && region_->signs(own.argument) == signs::positive)
    return log({own.argument, region_}) / own.degree;
  return new_function(Kind::log, factor);
}

Coefficient Parameters::log_of_number(const Real& number) {
  const Rational exact = to_rational(number);
  Coefficient sum;
  for (auto [rest, sign] : {std::pair<Integer, int>(numerator(exact), 1), {denominator(exact), -1}}) {
    for (int divisor = 2; divisor < max_prime; ++divisor) {
      for (; rest % divisor == 0; rest /= divisor) sum += sign * new_function(Kind::log, divisor);
    }
    if (rest > 1) sum += sign * new_function(Kind::log, to_real(Rational(rest)));
  }
  return sum;
}

// The factors whose signs are not plain stay together.
Coefficient Parameters::log(const Coefficient& x) {
  if (!x.has_sign(signs::positive)) throw Undefined("the log of a number that is not positive");
  const KeepExact exact;
  RationalFunction rest = plain(x);
  std::vector<Factor> factors = region_->factors_of(rest.numerator()).factors;
  for (const auto& [base, power] : rest.denominator()) factors.push_back({base, -power});
  Coefficient sum;
  for (const auto& [base, power] : factors) {
    const Signs sign = region_->signs(base);
    if (!is_strict(sign)) continue;
    const RationalFunction positive = sign.positive ? base : -base;
    sum += power * log_of_factor(positive);
    rest = rest * raised(positive, -power);
  }
  if (!rest.is_constant()) return sum + new_function(Kind::log, rest);
  // Only on an empty region can the signs disagree.
  if (rest.numerator().constant_term() < 0) throw EmptyRegion();
  return sum + log_of_number(rest.numerator().constant_term());
}

}  // namespace saddlecheck
