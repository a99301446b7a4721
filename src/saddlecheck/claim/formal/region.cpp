// Narrowing a region, and using its equations. region_signs.cpp answers the questions of sign.
#include "saddlecheck/claim/formal/region.hpp"

#include "saddlecheck/number/precision.hpp"

namespace saddlecheck {
namespace {

constexpr int most_passes = 8;

// The remainder of p on division by the equation, both as polynomials in x.
RationalFunction remainder(const Multivariate& p, const Multivariate& equation, int x) {
  const std::vector<Multivariate> divisor = equation.coefficients_in(x);
  const std::vector<Multivariate> dividend = p.coefficients_in(x);
  std::vector<RationalFunction> rest(dividend.begin(), dividend.end());
  for (; rest.size() >= divisor.size(); rest.pop_back()) {
    const RationalFunction share = rest.back() / divisor.back();
    for (std::size_t k = 0; k + 1 < divisor.size(); ++k) rest[rest.size() - divisor.size() + k] += -share * divisor[k];
  }
  RationalFunction sum;
  for (std::size_t k = rest.size(); k-- > 0;) sum = sum * RationalFunction::variable(x) + rest[k];
  return sum;
}

}  // namespace

int Region::add(Variable variable, const std::optional<RationalFunction>& after) {
  const int index = static_cast<int>(variables_.size());
  variables_.push_back(std::move(variable));
  auto place = order_.end();
  while (after && place != order_.begin() && !after->uses(*(place - 1))) --place;
  order_.insert(place, index);
  return index;
}

int Region::leading_variable(const Multivariate& p) const {
  const auto found = std::find_if(order_.rbegin(), order_.rend(), [&](int x) { return p.degree_in(x) > 0; });
  return found != order_.rend() ? *found : -1;
}

RationalFunction Region::reduce(const RationalFunction& f) const {
  RationalFunction result = f;
  if (std::ranges::any_of(solved_, [&](const auto& entry) { return f.uses(entry.first); })) {
    result = substitute(f, [&](int x) { return solved_.contains(x) ? solved_.at(x) : RationalFunction::variable(x); });
  }
  for (auto x = order_.rbegin(); x != order_.rend() && !powers_.empty(); ++x) {
    const auto equation = powers_.find(*x);
    if (equation == powers_.end() || result.numerator().degree_in(*x) < equation->second.degree_in(*x)) continue;
    RationalFunction lowered = remainder(result.numerator(), equation->second, *x);
    for (const auto& [base, power] : result.denominator()) lowered = lowered * raised(RationalFunction(base), -power);
    result = std::move(lowered);
  }
  return result;
}

void Region::require(const RationalFunction& f, Signs allowed) {
  const KeepExact exact;
  const std::vector<Condition> before = conditions_;
  const std::size_t solved_before = solved_.size();
  absorb(f, allowed);
  if (conditions_ != before || solved_.size() != solved_before) settle();
}

void Region::require(const RationalFunction& f, const Span& span) {
  if (span.is_single() && !span.low_is_open && !span.high_is_open) return require(f - *span.low, signs::zero);
  if (span.low) require(f - *span.low, span.low_is_open ? signs::positive : signs::at_least_zero);
  if (span.high) require(f - *span.high, span.high_is_open ? signs::negative : signs::at_most_zero);
}

void Region::bound(const RationalFunction& f, Signs allowed) {
  const KeepExact exact;
  const std::size_t solved_before = solved_.size();
  absorb(f, allowed);
  if (solved_.size() != solved_before) settle();
}

void Region::note(const RationalFunction& f, Signs allowed) {
  const KeepExact exact;
  const RationalFunction reduced = reduce(f);
  if (reduced.numerator().is_constant()) return;
  const Multivariate whole = reduced.numerator().primitive();
  const Signs rest = signs(RationalFunction(reduced.numerator().content()) / product_of(reduced.denominator()));
  if (!is_strict(rest)) return;
  Signs& noted = noted_.try_emplace(whole, signs::any).first->second;
  noted = noted & (allowed * rest);
  known_signs_.clear();
}

// Takes every condition in again, earlier variables first, until none is simplified by the others.
void Region::settle() {
  const auto rank = [&](const Condition& condition) {
    return std::tuple(std::ranges::find(order_, leading_variable(condition.polynomial)) - order_.begin(),
                      factors_of(condition.polynomial).factors.size(), condition.signs != signs::zero);
  };
  for (int pass = 0; pass < most_passes; ++pass) {
    std::ranges::stable_sort(conditions_, {}, rank);
    const std::vector<Condition> before = std::exchange(conditions_, {});
    const std::size_t solved_before = solved_.size();
    powers_.clear();
    known_signs_.clear();
    for (const auto& [polynomial, allowed] : before) absorb(polynomial, allowed);
    if (conditions_ == before && solved_.size() == solved_before) return;
  }
}

void Region::absorb(const RationalFunction& f, Signs allowed) {
  if (allowed == signs::any) return;
  const RationalFunction reduced = reduce(f);
  for (const Factor& divisor : reduced.denominator()) {
    if (factor_signs(divisor.base).zero) record(divisor.base, signs::not_zero);
  }
  // A lone factor is recorded even if its sign is known already, so that the knowledge outlives any simplification.
  const Factorisation whole = factors_of(reduced.numerator());
  const bool is_lone = whole.factors.size() == 1 && reduced.denominator().empty();
  const auto [factors, rest] = is_lone ? OpenFactors{whole.factors, signs_of(whole.unit)} : open_factors(reduced);
  if (factors.empty()) {
    if ((rest & allowed) == Signs{}) throw EmptyRegion();
    return;
  }
  allowed = allowed * rest;
  if (factors.size() == 1) {
    const bool is_even = factors[0].power % 2 == 0;
    return record(factors[0].base, is_even ? Signs{allowed.positive, allowed.zero, allowed.positive} : allowed);
  }
  for (const Factor& factor : factors) {
    if (!allowed.zero) record(factor.base, signs::not_zero);
  }
  if (allowed != signs::not_zero) record(product_of(factors), allowed);
}

void Region::record(const Multivariate& p, Signs allowed) {
  if (allowed == signs::any || absorb_as_integers(p, allowed)) return;
  allowed = allowed & signs(p);
  if (allowed == Signs{}) throw EmptyRegion();
  known_signs_.clear();
  std::erase_if(conditions_, [&](const Condition& known) { return known.polynomial == p; });
  const auto is_never_negative = [&](const Multivariate::Term& term) {
    return !signs(Multivariate(term.factor, term.monomial)).negative;
  };
  if (allowed == signs::zero && p.terms().size() > 1 && std::ranges::all_of(p.terms(), is_never_negative)) {
    for (const Multivariate::Term& term : p.terms()) absorb(Multivariate(1, term.monomial), signs::zero);
  } else if (allowed != signs::zero || !eliminate_with(p)) {
    conditions_.push_back({p, allowed});
  }
}

// If q is an integer, q > 3/2 is q >= 2. Returns whether the condition was taken in that way.
bool Region::absorb_as_integers(const Multivariate& p, Signs allowed) {
  if (!std::ranges::all_of(p.variables(), [&](int x) { return variables_[x].is_integer; })) return false;
  const Multivariate varying = p - p.constant_term();
  const Multivariate whole = varying.primitive();
  const Real root = -p.constant_term() / varying.content();
  const bool is_whole = floor(root) == root;
  if (is_whole) allowed = allowed & recorded_signs(p);
  if ((is_whole && allowed.zero) || (allowed.negative && allowed.positive)) return false;
  if (!allowed.negative && !allowed.positive) throw EmptyRegion();
  const Real nearest = allowed.positive ? floor(root) + 1 : ceil(root) - 1;
  record(whole - nearest, allowed | signs::zero);
  return true;
}

// Solves p = 0 for a variable in which it is linear, or else keeps it to lower the powers of its leading variable.
bool Region::eliminate_with(const Multivariate& p) {
  for (const int x : std::vector(order_.rbegin(), order_.rend())) {
    if (p.degree_in(x) != 1) continue;
    const std::vector<Multivariate> c = p.coefficients_in(x);
    if (signs(c[1]).zero || std::ranges::any_of(solved_, [&](const auto& one) { return p.degree_in(one.first) > 0; }))
      continue;
    const RationalFunction value = -RationalFunction(c[0]) / c[1];
    const auto in_place = [&](int y) { return y == x ? value : RationalFunction::variable(y); };
    for (auto& entry : solved_) entry.second = substitute(entry.second, in_place);
    solved_[x] = value;
    powers_.clear();
    known_signs_.clear();
    return true;
  }
  const int x = leading_variable(p);
  if (!signs(p.coefficients_in(x).back()).zero) powers_[x] = p;
  return false;
}

Span Region::span_of(int variable) const {
  if (solved_.contains(variable) && solved_.at(variable).is_constant()) {
    const Real value = solved_.at(variable).numerator().constant_term();
    return {value, value};
  }
  const KeepExact exact;
  Span span;
  for (const auto& [p, allowed] : conditions_) {
    if (p.variables() != std::vector{variable} || p.degree_in(variable) > 1) continue;
    const Real root = -p.constant_term() / p.terms().back().factor;
    if (!allowed.negative && (!span.low || *span.low < root))
      std::tie(span.low, span.low_is_open) = std::pair(root, !allowed.zero);
    if (!allowed.positive && (!span.high || root < *span.high))
      std::tie(span.high, span.high_is_open) = std::pair(root, !allowed.zero);
  }
  return span;
}

Factorisation Region::factors_of(const Multivariate& p) const {
  if (p.is_constant()) return {p.constant_term()};
  if (const auto known = known_factors_.find(p); known != known_factors_.end()) return known->second;
  std::vector<Multivariate> likely;
  for (const Condition& condition : conditions_) {
    const auto known = known_factors_.find(condition.polynomial);
    if (known != known_factors_.end() && known->second.factors == std::vector<Factor>{{condition.polynomial, 1}})
      likely.push_back(condition.polynomial);
  }
  return known_factors_[p] = factorise(p, likely);
}

std::string Region::text_of(const Multivariate& p) const {
  return to_string(p, [&](int x) { return variables_[x].name; });
}

std::string Region::text_of(const RationalFunction& f) const {
  std::vector<Multivariate> likely;
  for (const auto& [p, allowed] : conditions_) {
    if (!allowed.negative || !allowed.positive) likely.push_back(allowed.negative ? -p : p);
  }
  return to_string(
      f, [&](int x) { return variables_[x].name; }, likely);
}

}  // namespace saddlecheck
