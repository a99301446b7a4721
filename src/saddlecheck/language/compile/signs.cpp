#include "saddlecheck/language/compile/signs.hpp"

#include <algorithm>

namespace saddlecheck::compiler {
namespace {

constexpr std::size_t most_terms = 16;
constexpr int largest_exponent = 16;

void add_term(Terms& sum, const Powers& powers, const Real& factor) {
  if ((sum[powers] += factor).is_exact_zero()) sum.erase(powers);
}

Terms plus(Terms sum, const Terms& other) {
  for (const auto& [powers, factor] : other) add_term(sum, powers, factor);
  return sum;
}

Terms times(const Terms& a, const Terms& b) {
  Terms product;
  for (const auto& [first, first_factor] : a) {
    for (const auto& [second, second_factor] : b) {
      Powers powers = first;
      for (const auto& [parameter, exponent] : second) {
        if ((powers[parameter] += exponent) == 0) powers.erase(parameter);
      }
      add_term(product, powers, first_factor * second_factor);
    }
  }
  return product;
}

Terms negated(const Terms& terms) { return times(constant_terms(-1), terms); }

Terms reciprocal(Powers powers, const Real& factor) {
  for (auto& entry : powers) entry.second = -entry.second;
  return {{powers, 1 / factor}};
}

std::optional<Terms> if_short(Terms terms) {
  if (terms.size() > most_terms) return std::nullopt;
  for (const auto& [powers, factor] : terms) {
    const auto is_large = [](const auto& entry) { return std::abs(entry.second) > largest_exponent; };
    if (!factor.is_exact() || powers.size() > most_terms || std::ranges::any_of(powers, is_large)) return std::nullopt;
  }
  return terms;
}

}  // namespace

Terms constant_terms(const Real& exact) { return exact.is_exact_zero() ? Terms() : Terms{{Powers(), exact}}; }

std::optional<Terms> combine_terms(Op op, const Terms& a, const Terms& b) {
  if (op == Op::add) return if_short(plus(a, b));
  if (op == Op::subtract) return if_short(plus(a, negated(b)));
  if (op == Op::negate) return negated(a);
  if (op == Op::multiply || op == Op::square) return if_short(times(a, b));
  if (op == Op::divide && b.size() == 1) return if_short(times(a, reciprocal(b.begin()->first, b.begin()->second)));
  return std::nullopt;
}

Terms ParameterSigns::add(End low, End high) {
  Sign sign = low.value ? sign_of(*low.value, most_eliminated) : Sign::unknown;
  if (sign == Sign::never_negative && low.is_open) sign = Sign::positive;
  parameters_.push_back({std::move(low), std::move(high), sign});
  return {{Powers{{static_cast<int>(parameters_.size()) - 1, 1}}, 1}};
}

ParameterSigns::Sign ParameterSigns::sign_of(const Terms& terms, int depth) const {
  const Sign plain = term_by_term(terms);
  return plain == Sign::positive || depth == 0 ? plain : std::max(plain, from_an_end(terms, depth - 1));
}

ParameterSigns::Sign ParameterSigns::term_by_term(const Terms& terms) const {
  Sign total = Sign::never_negative;
  for (const auto& [powers, factor] : terms) {
    if (is_less(0, factor) != Truth::yes) return Sign::unknown;
    Sign term = Sign::positive;
    for (const auto& [parameter, exponent] : powers) {
      const Sign base = parameters_[parameter].sign;
      term = std::min(term, exponent % 2 == 0 ? std::max(base, Sign::never_negative) : base);
    }
    if (term == Sign::unknown) return term;
    total = std::max(total, term);
  }
  return total;
}

// A formula slope * p + rest in the latest parameter p is least at an end of p's range, where p no longer occurs.
ParameterSigns::Sign ParameterSigns::from_an_end(const Terms& terms, int depth) const {
  int latest = -1;
  for (const auto& [powers, factor] : terms) {
    if (!powers.empty()) latest = std::max(latest, powers.rbegin()->first);
  }
  if (latest < 0) return Sign::unknown;
  Terms slope;
  Terms rest;
  for (const auto& [powers, factor] : terms) {
    Powers others = powers;
    const bool occurs = others.erase(latest) > 0;
    if (occurs && powers.at(latest) != 1) return Sign::unknown;
    add_term(occurs ? slope : rest, others, factor);
  }
  const auto at = [&](const End& end, const Terms& inward_slope) {
    const Sign rise = end.value ? sign_of(inward_slope, depth) : Sign::unknown;
    const std::optional<Terms> least =
        rise != Sign::unknown ? if_short(plus(times(slope, *end.value), rest)) : std::nullopt;
    const Sign sign = least ? sign_of(*least, depth) : Sign::unknown;
    return sign == Sign::never_negative && end.is_open && rise == Sign::positive ? Sign::positive : sign;
  };
  return std::max(at(parameters_[latest].low, slope), at(parameters_[latest].high, negated(slope)));
}

}  // namespace saddlecheck::compiler
