// Convex sets of bounded diameter. The hull of the points gives any answers that obey the laws.
#pragma once

#include "saddlecheck/claim/oracle/class_definition.hpp"

namespace saddlecheck {

template <class S>
struct ClassDefinition<ClassId::convex_set, S> {
  static constexpr auto name = "convex_set";
  static constexpr std::array parameters{"D"};
  static constexpr OracleKind kind = OracleKind::set;
  static constexpr auto members = "Closed, convex and not empty, with a diameter of at most D";
  static constexpr bool laws_are_sufficient = true;

  const S& D;

  Defect defect() const { return if_negative(D, "D"); }
  Guarantees<S> guarantees() const { return {.diameter = D}; }

  void laws_of_one(const auto& /*a*/, auto& /*laws*/) const {}
  void laws_of_two(const auto& pair, auto& laws) const {
    normal_cone_law(pair, laws);
    if (pair.is_first_order) laws.holds("diameter", square(D) - sqnorm(pair.a.x - pair.b.x));
  }

  bool contains(const Domain<S>& set) const {
    return set.is_bounded() && set.squared_diameter(Norm<S>::euclidean()) <= square(D);
  }
};

}  // namespace saddlecheck
