#include "saddlecheck/number/factoring.hpp"

#include "saddlecheck/number/precision.hpp"
#include "saddlecheck/number/root_isolation.hpp"

namespace saddlecheck {
namespace {

using Term = Multivariate::Term;

constexpr double most_bits_in_gcd = 100'000;
constexpr int highest_degree_for_roots = 24;

Real height(const Multivariate& p) {
  Real largest = 0;
  for (const Term& term : p.terms()) largest = max(largest, abs(term.factor));
  return largest;
}

Multivariate with_value(const Multivariate& p, int variable, const Real& value) {
  const std::vector<Multivariate> coefficients = p.coefficients_in(variable);
  Multivariate sum;
  for (std::size_t k = coefficients.size(); k-- > 0;) sum = sum * value + coefficients[k];
  return sum;
}

// Reads each coefficient as digits in this base, which become the coefficients of the variable.
Multivariate from_digits(const Multivariate& p, int variable, const Real& base) {
  std::vector<Term> terms;
  for (auto [monomial, rest] : p.terms()) {
    for (int power = 0; !rest.is_exact_zero(); ++power) {
      const Real higher = floor(rest / base + Real(1) / 2);
      terms.push_back({monomial * Monomial::power_of(variable, power), rest - higher * base});
      rest = higher;
    }
  }
  return Multivariate(std::move(terms));
}

// Of polynomials over the integers, by evaluation at a large integer (Char, Geddes and Gonnet, 1989).
std::optional<Multivariate> heuristic_gcd(const Multivariate& a, const Multivariate& b) {
  if (a.is_zero() || b.is_zero()) return a + b;
  const Real content = abs((a.content() + b.content() * Multivariate::variable(0)).content());
  if (a.is_constant() || b.is_constant()) return content;
  const Multivariate first = a.primitive();
  const Multivariate second = b.primitive();
  const int variable = std::max(a.last_variable(), b.last_variable());
  const int degree = std::max(a.degree_in(variable), b.degree_in(variable));
  Real base = 2 * min(height(first), height(second)) + 29;
  for (int attempt = 0; attempt < 4 && log2_magnitude(base) * degree < most_bits_in_gcd; ++attempt) {
    const auto image = heuristic_gcd(with_value(first, variable, base), with_value(second, variable, base));
    if (!image) return std::nullopt;
    const Multivariate guess = from_digits(*image, variable, base).primitive();
    if (!guess.is_zero() && exact_quotient(first, guess) && exact_quotient(second, guess)) return guess * content;
    base = 37 * base + 11;
  }
  return std::nullopt;
}

std::optional<Multivariate> square_root(const Multivariate& p) {
  const Factorisation parts = factorise(p);
  if (parts.unit < 0 || !sqrt(parts.unit).is_exact()) return std::nullopt;
  Multivariate root = sqrt(parts.unit);
  for (const auto& [base, power] : parts.factors) {
    if (power % 2 != 0) return std::nullopt;
    root = root * raised(base, power / 2);
  }
  return root;
}

Multivariate content_in(const Multivariate& p, int variable) {
  std::vector<Multivariate> coefficients = p.coefficients_in(variable);
  std::ranges::sort(coefficients, {}, [](const Multivariate& c) { return c.terms().size(); });
  Multivariate content;
  for (const Multivariate& coefficient : coefficients) {
    content = common_divisor(content, coefficient);
    if (content == 1) break;
  }
  return content;
}

// A factor of lower degree, or a constant if none is found. No variable divides p.
Multivariate proper_factor(const Multivariate& p) {
  const std::vector<int> variables = p.variables();
  const int x = std::ranges::min(variables, {}, [&](int variable) { return p.degree_in(variable); });
  if (Multivariate content = content_in(p, x); !content.is_constant() || p.degree_in(x) == 1) return content;
  for (const int variable : variables) {
    if (Multivariate content = content_in(p, variable); !content.is_constant()) return content;
  }
  if (Multivariate repeated = common_divisor(p, p.derivative(x)); !repeated.is_constant()) return repeated;
  if (const std::vector<Multivariate> c = p.coefficients_in(x); c.size() == 3) {
    const std::optional<Multivariate> root = square_root(c[1] * c[1] - 4 * c[0] * c[2]);
    return root ? common_divisor(p, p.derivative(x) - *root) : 1;
  }
  if (variables.size() > 1 || p.degree_in(x) > highest_degree_for_roots) return 1;
  for (RealRoot& root : real_roots(p.univariate())) {
    root.refine(64);
    if (root.is_exact()) return (Multivariate::variable(x) - root.low()).primitive();
  }
  return 1;
}

// Moves every power of the base from the rest to the list.
void take_out(Multivariate& rest, const Multivariate& base, std::vector<Factor>& factors) {
  while (std::optional<Multivariate> quotient = exact_quotient(rest, base)) {
    rest = *std::move(quotient);
    include(factors, base, 1);
  }
}

}  // namespace

Multivariate common_divisor(const Multivariate& a, const Multivariate& b) {
  const KeepExact exact;
  return heuristic_gcd(a.primitive(), b.primitive()).value_or(1).primitive();
}

void include(std::vector<Factor>& factors, const Multivariate& base, int power) {
  const auto place = std::ranges::lower_bound(factors, base, std::less<>(), &Factor::base);
  if (place != factors.end() && place->base == base) {
    place->power += power;
  } else {
    factors.insert(place, {base, power});
  }
}

Multivariate product_of(std::span<const Factor> factors) {
  Multivariate product = 1;
  for (const auto& [base, power] : factors) product = product * raised(base, power);
  return product;
}

Factorisation factorise(const Multivariate& p, std::span<const Multivariate> likely) {
  if (p.is_constant()) return {p.constant_term()};
  const KeepExact exact;
  Factorisation result{p.content()};
  Multivariate rest = p.primitive();
  for (const int variable : p.variables()) take_out(rest, Multivariate::variable(variable), result.factors);
  for (const Multivariate& base : likely) {
    if (!base.is_constant()) take_out(rest, base, result.factors);
  }
  while (!rest.is_constant()) {
    Multivariate base = rest;
    for (Multivariate part; !(part = proper_factor(base)).is_constant() && part != base;) base = part;
    take_out(rest, base, result.factors);
  }
  result.unit *= rest.constant_term();
  return result;
}

}  // namespace saddlecheck
