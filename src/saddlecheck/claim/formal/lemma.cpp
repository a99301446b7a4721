#include "saddlecheck/claim/formal/lemma.hpp"

#include <set>

#include "saddlecheck/number/precision.hpp"

namespace saddlecheck {
namespace {

using Kind = Parameter::Kind;

}  // namespace

// A region forgets the conditions that its equations make plain, such as that of a root, so they are stated again.
Lemma lemma_for(const FormalProgram& program, const FormalNumber& target, bool is_strict) {
  const KeepExact exact;
  const Region& region = *program.region;
  Lemma raw{program.parameters, program.region, {}, target.is_constant() ? target.constant.function() : -1, is_strict};
  const auto state = [&](const RationalFunction& f, Signs allowed) {
    const RationalFunction plain = without_powers_of_roots(raw.parameters, f);
    for (const auto& [base, power] : plain.denominator()) allowed = allowed * pow(region.signs(base), power);
    if (allowed != signs::any) raw.hypotheses.push_back({plain.numerator(), allowed});
  };
  for (const auto& [p, allowed] : region.conditions()) state(p, allowed);
  for (const auto& [x, value] : region.solved()) state(RationalFunction::variable(x) - value, signs::zero);
  for (const Parameter& parameter : raw.parameters) {
    if (parameter.kind == Kind::log) state(parameter.argument, signs::positive);
    if (parameter.kind == Kind::root)
      state(parameter.argument, region.signs(parameter.argument) & signs::at_least_zero);
  }
  try {
    LemmaBuilder builder(raw);
    builder.assume(raw.hypotheses);
    return builder.finish(builder.carry(without_powers_of_roots(raw.parameters, raw.function)), is_strict);
  } catch (const EmptyRegion&) {
    return {{}, std::make_shared<Region>(), {}, 1, is_strict};
  }
}

LemmaBuilder::LemmaBuilder(const Lemma& from, int last, const std::string& name) : from_(from) {
  std::set<int> used;
  const auto note = [&](const RationalFunction& f) {
    for (const int x : free_parameters_under(from.parameters, f)) used.insert(x);
  };
  note(from.function);
  for (const Lemma::Hypothesis& hypothesis : from.hypotheses) note(hypothesis.polynomial);
  used.erase(last);
  for (const int x : used) image_of(x);
  if (last < 0) return;
  last_ = static_cast<int>(used.size());
  images_[last] = parameters_.draw(name.empty() ? from.region->variables()[last].name : name, {}, {}, false);
}

Coefficient LemmaBuilder::image_of(int v) {
  if (const auto known = images_.find(v); known != images_.end()) return known->second.reduced();
  const Parameter& own = from_.parameters[v];
  if (is_free(own)) return images_[v] = parameters_.draw(from_.region->variables()[v].name, {}, {}, false);
  const Coefficient inner = carry(own.argument);
  return images_[v] = own.kind == Kind::exp   ? parameters_.exp(inner)
                      : own.kind == Kind::log ? parameters_.log(inner)
                                              : parameters_.root(inner, own.degree);
}

Coefficient LemmaBuilder::carry(const RationalFunction& f) {
  // New parameters are numbered in a fixed order.
  for (const int v : f.variables()) image_of(v);
  return f.at<Coefficient>([&](int v) { return image_of(v); });
}

Coefficient LemmaBuilder::argument_at(const Parameter& function, const Coefficient& value) {
  if (function.kind == Kind::exp) return parameters_.log(value);
  if (function.kind == Kind::log) return parameters_.exp(value);
  return {raised(value.function(), function.degree), program_.region};
}

Coefficient LemmaBuilder::solve(const RationalFunction& q, int x, const Coefficient& value) {
  const std::vector<int> moving = moving_with(from_.parameters, q, x);
  if (moving.size() != 1) throw Undefined("an equation cannot be solved");
  const int v = moving.front();
  std::vector<Coefficient> linear(2);
  for (const auto& [p, factor] : {std::pair(q.numerator(), Coefficient(1)), {product_of(q.denominator()), -value}}) {
    const std::vector<Multivariate> c = p.coefficients_in(v);
    if (c.size() > 2) throw Undefined("an equation cannot be solved");
    for (std::size_t k = 0; k < c.size(); ++k) linear[k] += factor * carry(c[k]);
  }
  Coefficient root = -linear[0] / linear[1];
  return v == x ? root : solve(from_.parameters[v].argument, x, argument_at(from_.parameters[v], root));
}

RationalFunction LemmaBuilder::plain(const Coefficient& c) const {
  return without_powers_of_roots(program_.parameters, c.reduced().function());
}

Coefficient LemmaBuilder::slope(const Coefficient& c) const {
  const RationalFunction f = plain(c);
  for (const int v : parameters_under(program_.parameters, f)) {
    const RationalFunction own = RationalFunction::variable(v);
    if (program_.parameters[v].kind == Kind::root && depends_on(program_.parameters, own, last_) &&
        program_.region->signs(own).zero) {
      throw Undefined("a root may be 0, and has no derivative there");
    }
  }
  return {derivative(program_.parameters, f, last_), program_.region};
}

// Roots, exp and log all rise, so exp(x) <= 2 is taken as x <= log(2). Returns whether p is of that form.
bool LemmaBuilder::assume_of_argument(const Multivariate& p, Signs allowed) {
  std::vector<int> varying = p.variables();
  std::erase_if(varying, [&](int v) {
    return free_parameters_under(program_.parameters, RationalFunction::variable(v)).empty();
  });
  if (varying.size() != 1 || is_free(program_.parameters[varying[0]]) || p.degree_in(varying[0]) != 1) return false;
  const Parameter own = program_.parameters[varying[0]];
  const std::vector<Multivariate> c = p.coefficients_in(varying[0]);
  const Signs direction = program_.region->signs(c[1]);
  if (!is_strict(direction)) return false;
  const Coefficient end(-RationalFunction(c[0]) / c[1], program_.region);
  if (own.kind != Kind::log && (own.kind == Kind::exp ? signs(end) != signs::positive : signs(end).negative))
    return false;
  const Coefficient limit = argument_at(own, end);
  assume(Coefficient(own.argument, program_.region) - limit, allowed * direction);
  return true;
}

void LemmaBuilder::assume(const Coefficient& c, Signs allowed) {
  const Region& region = *program_.region;
  if (is_within(signs(c), allowed)) return;
  if (c.reduced().is_constant()) throw EmptyRegion();
  const RationalFunction f = plain(c);
  Factorisation parts = region.factors_of(f.numerator());
  for (const auto& [base, power] : f.denominator()) parts.factors.push_back({base, 2 - power % 2});
  Signs left = allowed * signs_of(parts.unit);
  Multivariate p = 1;
  for (const auto& [base, power] : parts.factors) {
    const Signs own = pow(region.signs(base), power);
    if (is_strict(own)) {
      left = left * own;
    } else {
      p = p * raised(base, power);
    }
  }
  if (left.negative && !left.positive) std::tie(p, left) = std::pair(-p, -left);
  if (assume_of_argument(p, left)) return;
  parameters_.assume({p, program_.region}, left);
  hypotheses_.push_back({p, left});
}

// Equations go first, so that no function is taken of a parameter that they remove.
void LemmaBuilder::assume(std::vector<Lemma::Hypothesis> hypotheses) {
  std::ranges::stable_sort(hypotheses, {}, [&](const Lemma::Hypothesis& one) {
    const std::vector<int> used = one.polynomial.variables();
    int last_function = -1;
    for (const int v : used) last_function = is_free(from_.parameters[v]) ? last_function : v;
    const bool has_function = std::ranges::any_of(used, [&](int v) {
      return !is_free(from_.parameters[v]) &&
             !free_parameters_under(from_.parameters, RationalFunction::variable(v)).empty();
    });
    return std::tuple(has_function ? last_function : -1, one.signs != signs::zero, used.size());
  });
  for (const auto& [p, allowed] : hypotheses) {
    try {
      assume(carry(p), allowed);
    } catch (const Split&) {
      continue;
    } catch (const Undefined&) {
      continue;
    }
  }
}

Lemma LemmaBuilder::finish(const Coefficient& function, bool is_strict) const {
  return {program_.parameters, program_.region, hypotheses_, plain(function), is_strict};
}

}  // namespace saddlecheck
