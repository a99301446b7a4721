#include "saddlecheck/engine/prove/plain_identity.hpp"

#include "saddlecheck/number/precision.hpp"

namespace saddlecheck::sdp {
namespace {

using Entries = std::map<Unknown, RationalFunction>;

constexpr std::size_t most_terms = 80;

std::size_t terms_in(const RationalFunction& f) {
  std::size_t count = f.numerator().terms().size();
  for (const Factor& factor : f.denominator()) count += factor.base.terms().size();
  return count;
}

// Takes the square of one leaf out of the form. The vector is scaled so that it has no pole.
bool complete_square(Entries& form, int leaf, const Region& region, Identity& identity) {
  const RationalFunction pivot = form.at({leaf, leaf});
  std::map<int, RationalFunction> vector;
  for (const auto& [unknown, entry] : form) {
    const auto [i, j] = unknown;
    if (i == leaf || j == leaf) vector[i + j - leaf] = i == j ? 1 : region.reduce(entry / (2 * pivot));
  }
  RationalFunction scale = 1;
  for (const auto& [i, share] : vector) {
    if (terms_in(share) > most_terms) return false;
    scale = scale * product_of((share * scale).denominator());
    for (const auto& [j, other] : vector) {
      if (i > j) continue;
      RationalFunction& entry = form[{i, j}];
      entry = region.reduce(entry - (i == j ? 1 : 2) * pivot * share * other);
    }
  }
  std::erase_if(form, [](const auto& entry) { return entry.second.is_zero(); });
  const RationalFunction weight = pivot / (scale * scale);
  Identity::Square square{identity.name(weight), {}};
  for (const auto& [i, share] : vector) square.vector[i] = identity.name(share * scale);
  identity.squares.push_back(std::move(square));
  return region.has_no_pole(weight) && !region.signs(weight).negative;
}

}  // namespace

std::optional<Identity> plain_identity(const FormalProgram& program, const FormalNumber& target, const Identity& found,
                                       const Region& region) {
  const KeepExact exact;
  if (found.multiplier.is_zero() || found.multiplier.terms().size() > most_terms) return std::nullopt;
  const auto value_of = [&](const Multivariate& p) {
    return region.reduce(substitute(p, [&](int k) { return found.quantities[k]; }));
  };
  std::map<int, Multivariate> sums;
  for (const auto& [fact, weight, root] : found.uses) sums[fact] += weight.value() * root * root;
  const RationalFunction inverse = 1 / value_of(found.multiplier);

  Identity plain;
  Entries form;
  const auto add = [&](const RationalFunction& weight, const FormalNumber& number) {
    for (const auto& [unknown, entry] : entries_of(number)) form[unknown] += weight * entry.function();
  };
  add(1, target);
  for (const auto& [fact, sum] : sums) {
    const RationalFunction weight = region.reduce(value_of(sum) * inverse);
    if (terms_in(weight) > most_terms || !region.has_no_pole(weight) ||
        (!program.facts[fact].is_equality && region.signs(weight).negative)) {
      return std::nullopt;
    }
    plain.uses.push_back({fact, plain.name(weight)});
    add(-weight, program.facts[fact].slack);
  }
  for (auto& entry : form) entry.second = region.reduce(entry.second);
  std::erase_if(form, [](const auto& entry) { return entry.second.is_zero(); });

  while (!form.empty()) {
    // The plainest pivot, and at best one that is never 0.
    const auto cost = [&](const auto& entry) {
      const auto [i, j] = entry.first;
      return std::tuple(i != j, i == j && region.signs(entry.second).zero, terms_in(entry.second), -i);
    };
    const auto [i, j] = std::ranges::min_element(form, {}, cost)->first;
    if (i != j || terms_in(form.at({i, i})) > most_terms || !complete_square(form, i, region, plain)) return std::nullopt;
  }
  return plain;
}

}  // namespace saddlecheck::sdp
