// Cocoercive operators. The law suffices by Kirszbraun's theorem, since I - 2 beta F is nonexpansive.
#pragma once

#include "saddlecheck/claim/oracle/class_definition.hpp"

namespace saddlecheck {

template <class S>
struct ClassDefinition<ClassId::cocoercive, S> {
  static constexpr auto name = "cocoercive";
  static constexpr std::array parameters{"beta"};
  static constexpr OracleKind kind = OracleKind::vector_field;
  static constexpr auto members = "dot(dF, dx) >= beta sqnorm(dF)";
  static constexpr bool laws_are_sufficient = true;

  const S& beta;

  Defect defect() const { return if_negative(beta, "beta"); }
  Guarantees<S> guarantees() const { return {.rho = beta}; }

  void laws_of_one(const auto& /*a*/, auto& /*laws*/) const {}
  void laws_of_two(const auto& pair, auto& laws) const {
    if (pair.is_first_order) laws.holds("cocoercive", change_of(pair).cocoercive_slack(beta));
  }
  S curvature_near(bool /*is_least*/) const { return 0; }

  bool contains(const PiecewiseAffine<S>& f) const {
    return all_jacobians(f, [&](const Matrix<S>& j) { return is_cocoercive(j, beta); });
  }
};

}  // namespace saddlecheck
