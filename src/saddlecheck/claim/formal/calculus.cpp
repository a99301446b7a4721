#include "saddlecheck/claim/formal/calculus.hpp"

#include <set>

namespace saddlecheck {
namespace {

using Kind = Parameter::Kind;

RationalFunction lowered(const Multivariate& p, int root, const Parameter& definition) {
  const std::vector<Multivariate> c = p.coefficients_in(root);
  RationalFunction sum;
  for (int k = 0; k < std::ssize(c); ++k) {
    sum += raised(definition.argument, k / definition.degree) *
           (c[k] * raised(Multivariate::variable(root), k % definition.degree));
  }
  return sum;
}

RationalFunction derivative_of_parameter(Definitions parameters, int v, int x) {
  const Parameter& own = parameters[v];
  if (is_free(own)) return v == x ? 1 : 0;
  const RationalFunction inner = derivative(parameters, own.argument, x);
  if (inner.is_zero() || own.kind == Kind::exp) return inner * RationalFunction::variable(v);
  if (own.kind == Kind::log) return inner / own.argument;
  return inner / (own.degree * raised(RationalFunction::variable(v), own.degree - 1));
}

}  // namespace

bool is_free(const Parameter& parameter) { return parameter.kind != Kind::root && !is_transcendental(parameter); }

std::vector<int> parameters_under(Definitions parameters, const RationalFunction& f) {
  const std::vector<int> own = f.variables();
  std::set<int> found(own.begin(), own.end());
  for (int v = own.empty() ? -1 : own.back(); v >= 0; --v) {
    if (is_free(parameters[v]) || !found.contains(v)) continue;
    for (const int inner : parameters[v].argument.variables()) found.insert(inner);
  }
  return {found.begin(), found.end()};
}

std::vector<int> free_parameters_under(Definitions parameters, const RationalFunction& f) {
  std::vector<int> found = parameters_under(parameters, f);
  std::erase_if(found, [&](int v) { return !is_free(parameters[v]); });
  return found;
}

bool depends_on(Definitions parameters, const RationalFunction& f, int x) {
  return std::ranges::binary_search(parameters_under(parameters, f), x);
}

std::vector<int> moving_with(Definitions parameters, const RationalFunction& f, int x) {
  std::vector<int> found = f.variables();
  std::erase_if(found, [&](int v) { return !depends_on(parameters, RationalFunction::variable(v), x); });
  return found;
}

RationalFunction without_powers_of_roots(Definitions parameters, RationalFunction f) {
  for (int v = static_cast<int>(parameters.size()); v-- > 0;) {
    const Parameter& own = parameters[v];
    if (own.kind != Kind::root || !f.uses(v)) continue;
    RationalFunction result = lowered(f.numerator(), v, own);
    for (const auto& [base, power] : f.denominator()) {
      const bool is_alone = base == Multivariate::variable(v);
      result = result * (is_alone ? 1 / lowered(raised(base, power), v, own) : raised(lowered(base, v, own), -power));
    }
    f = std::move(result);
  }
  return f;
}

RationalFunction derivative(Definitions parameters, const RationalFunction& f, int x) {
  RationalFunction inverse = 1;
  for (const auto& [base, power] : f.denominator()) inverse = inverse * raised(RationalFunction(base), -power);
  RationalFunction sum;
  for (const int v : f.variables()) {
    const RationalFunction inner = derivative_of_parameter(parameters, v, x);
    if (inner.is_zero()) continue;
    RationalFunction partial = f.numerator().derivative(v);
    for (const auto& [base, power] : f.denominator()) {
      if (base.degree_in(v) > 0) partial += RationalFunction(-power * base.derivative(v) * f.numerator()) / base;
    }
    sum += partial * inner;
  }
  return without_powers_of_roots(parameters, sum * inverse);
}

std::map<int, Real> values_under(Definitions parameters, const RationalFunction& f, std::map<int, Real> values) {
  for (const int v : parameters_under(parameters, f)) {
    const Parameter& own = parameters[v];
    if (is_free(own)) continue;
    const Real inner = own.argument.at<Real>([&](int w) { return values.at(w); });
    values[v] = own.kind == Kind::exp   ? exp(inner)
                : own.kind == Kind::log ? log(inner)
                : own.degree == 2       ? sqrt(inner)
                                        : pow(inner, Real(1) / own.degree);
  }
  return values;
}

std::map<Monomial, Multivariate> grouped(const Multivariate& p, const std::vector<int>& variables) {
  std::map<Monomial, Multivariate> groups;
  for (const auto& [monomial, factor] : p.terms()) {
    Monomial key;
    for (const int v : variables) key = key * Monomial::power_of(v, monomial[v]);
    groups[key] += Multivariate(factor, monomial / key);
  }
  return groups;
}

std::string formula_of(const Region& region, const RationalFunction& f) {
  return f.denominator().empty() ? region.text_of(f.numerator()) : region.text_of(f);
}

}  // namespace saddlecheck
