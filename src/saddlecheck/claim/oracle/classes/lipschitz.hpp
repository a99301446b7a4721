// Lipschitz operators. The law suffices by Kirszbraun's theorem.
#pragma once

#include "saddlecheck/claim/oracle/class_definition.hpp"

namespace saddlecheck {

template <class S>
struct ClassDefinition<ClassId::lipschitz, S> {
  static constexpr auto name = "lipschitz";
  static constexpr std::array parameters{"L"};
  static constexpr OracleKind kind = OracleKind::vector_field;
  static constexpr auto members = "norm(dF) <= L norm(dx)";
  static constexpr bool laws_are_sufficient = true;

  const S& L;

  Defect defect() const { return if_negative(L, "L"); }
  Guarantees<S> guarantees() const { return {.L = L}; }

  void laws_of_one(const auto& /*a*/, auto& /*laws*/) const {}
  void laws_of_two(const auto& pair, auto& laws) const {
    if (pair.is_first_order) laws.holds("Lipschitz", change_of(pair).lipschitz_slack(L));
  }
  S curvature_near(bool /*is_least*/) const { return 0; }

  bool contains(const PiecewiseAffine<S>& f) const {
    return all_jacobians(f, [&](const Matrix<S>& j) { return has_norm_within(j, L); });
  }
};

}  // namespace saddlecheck
