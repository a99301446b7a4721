// Convex sets of any size. The hull of the points gives any answers that obey the law.
#pragma once

#include "saddlecheck/claim/oracle/class_definition.hpp"

namespace saddlecheck {

template <class S>
struct ClassDefinition<ClassId::any_convex_set, S> {
  static constexpr auto name = "convex_set";
  static constexpr auto parameters = no_parameters;
  static constexpr OracleKind kind = OracleKind::set;
  static constexpr auto members = "Closed, convex and not empty; it may be unbounded";
  static constexpr bool laws_are_sufficient = true;

  Defect defect() const { return std::nullopt; }
  Guarantees<S> guarantees() const { return {}; }

  void laws_of_one(const auto& /*a*/, auto& /*laws*/) const {}
  void laws_of_two(const auto& pair, auto& laws) const { normal_cone_law(pair, laws); }

  bool contains(const Domain<S>& /*set*/) const { return true; }
};

}  // namespace saddlecheck
