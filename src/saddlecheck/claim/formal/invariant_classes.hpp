// The classes that an invariant can name. Each has as its members all that meets its guarantees mu, L and G.
#pragma once

#include <array>

#include "saddlecheck/claim/oracle/oracle_class.hpp"

namespace saddlecheck {

inline constexpr std::array invariant_classes{
    ClassId::convex,   ClassId::lipschitz_convex,   ClassId::strongly_convex,
    ClassId::smooth,   ClassId::smooth_convex,      ClassId::smooth_strongly_convex,
    ClassId::monotone, ClassId::monotone_lipschitz, ClassId::strongly_monotone_lipschitz,
    ClassId::lipschitz};

// The mu, L and G that a sum of functions or operators has from the classes of its terms, each a weight and an oracle.
template <class S>
Guarantees<S> guarantees_of_sum(const auto& terms) {
  Guarantees<S> sum{.mu = S(0), .L = S(0), .G = S(0)};
  const auto add = [](std::optional<S>& total, const S& weight, const std::optional<S>& bound) {
    total = total && bound ? std::optional<S>(*total + weight * *bound) : std::nullopt;
  };
  for (const auto& [weight, oracle] : terms) {
    const bool is_negative = weight < S(0);
    const S size = is_negative ? -weight : weight;
    add(sum.mu, weight, is_negative ? oracle->of.L : oracle->of.mu);
    add(sum.L, size, oracle->of.L);
    add(sum.G, size, oracle->of.G);
  }
  return sum;
}

}  // namespace saddlecheck
