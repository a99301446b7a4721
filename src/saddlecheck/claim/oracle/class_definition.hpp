// What a file in classes/ must say. It specialises `ClassDefinition`, whose only data are references to the parameters,
// in order. S is `double`, `Real`, or the `Coefficient` of a proof. Nothing has a default.
//
//   name, parameters, kind, members   how it is written, and one line that defines it
//   defect()                          why these parameters make no class, if so
//   guarantees()                      the bounds that every member meets
//   laws_of_one, laws_of_two          what any one answer, and any two, obey; see laws.hpp
//   laws_are_sufficient               whether all answers that obey them come from a member
//   contains(formula)                 a sufficient condition for membership, for each family of formulas of its kind
//   curvature_near(is_least)          if the laws suffice, and it is no set: an answer that is continued with this
//                                     curvature obeys them, together with the answer itself
//   is_bilinear                       for a game: whether it is x'Ay for a square A
//
// A class that takes a norm says `takes_norm = true`. Its laws measure with `laws.norm`, and its `contains` gets the
// norm as well.
#pragma once

#include <array>

#include "saddlecheck/claim/oracle/laws.hpp"
#include "saddlecheck/claim/oracle/membership.hpp"
#include "saddlecheck/claim/oracle/oracle_class.hpp"

namespace saddlecheck {

template <ClassId id, class S>
struct ClassDefinition;

template <class Class>
concept TakesNorm = Class::takes_norm;

inline constexpr std::array<const char*, 0> no_parameters{};

template <class S>
Defect if_negative(const S& value, const char* name) {
  return value < 0 ? Defect(std::string(name) + " is negative") : std::nullopt;
}

template <class S>
Defect if_above(const S& low, const char* low_name, const S& high, const char* high_name) {
  return low > high ? Defect(std::string(low_name) + " exceeds " + high_name) : std::nullopt;
}

// 0 <= low <= high
template <class S>
Defect unless_ordered(const S& low, const char* low_name, const S& high, const char* high_name) {
  if (Defect defect = if_negative(high, high_name)) return defect;
  if (Defect defect = if_negative(low, low_name)) return defect;
  return if_above(low, low_name, high, high_name);
}

}  // namespace saddlecheck
