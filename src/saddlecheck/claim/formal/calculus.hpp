// Rational functions of the parameters, read as functions of the free ones. A root, exp or log is not free: it is a
// function of its argument, in which only earlier parameters occur.
#pragma once

#include "saddlecheck/claim/formal/program.hpp"

namespace saddlecheck {

using Definitions = std::span<const Parameter>;

bool is_free(const Parameter& parameter);
inline bool is_transcendental(const Parameter& parameter) {
  return parameter.kind == Parameter::Kind::exp || parameter.kind == Parameter::Kind::log;
}

// Those that occur in f or in their arguments, at any depth, in rising order.
std::vector<int> parameters_under(Definitions parameters, const RationalFunction& f);
std::vector<int> free_parameters_under(Definitions parameters, const RationalFunction& f);
bool depends_on(Definitions parameters, const RationalFunction& f, int x);
// Those that occur in f itself and depend on x, which may be one of them.
std::vector<int> moving_with(Definitions parameters, const RationalFunction& f, int x);

// The same function, with sqrt(e)^2 written as e, and likewise for other roots.
RationalFunction without_powers_of_roots(Definitions parameters, RationalFunction f);

// By the chain rule. It is right wherever f is defined and no root under f that depends on x is 0.
RationalFunction derivative(Definitions parameters, const RationalFunction& f, int x);

// The values of the parameters under f, given those of the free ones, which may be intervals.
std::map<int, Real> values_under(Definitions parameters, const RationalFunction& f, std::map<int, Real> values);

// p as a sum of monomials in these variables, each times its coefficient.
std::map<Monomial, Multivariate> grouped(const Multivariate& p, const std::vector<int>& variables);

// In the claim language, with no brackets around it.
std::string formula_of(const Region& region, const RationalFunction& f);

}  // namespace saddlecheck
