#include "saddlecheck/language/formal_comparisons.hpp"

#include <algorithm>

#include "saddlecheck/language/formal_lists.hpp"
#include "saddlecheck/language/infinity.hpp"

namespace saddlecheck {

// What the comparison says in other words, if a side is infinite or an eigenvalue.
std::optional<std::vector<SignCondition>> FormalComparisons::restated(Relation relation, const Held& a, const Held& b) {
  if (!parameters_.is_symbolic() || scale_) return std::nullopt;
  const bool is_strict = relation == Relation::less;
  if (!is_infinite(a) && !is_infinite(b))
    return relation != Relation::equal ? values_.restate(a, b, is_strict) : std::nullopt;
  const Real gap = infinity_of(b) - infinity_of(a);
  return {{{relation == Relation::equal ? -abs(gap) : gap, is_strict}}};
}

std::vector<Goal> FormalComparisons::entry_by_entry(const Instruction& in, const Held& a, const Held& b) {
  const Program::Comparison& comparison = program_.relations[in.extra];
  const Held& array = has_entries(a) ? a : b;
  if (comparison.relation != Relation::equal && has_entries(a) != has_entries(b) &&
      std::ranges::any_of(entries_in(array), FormalValues::is_eigenvalue)) {
    const Held extreme = values_.operate(has_entries(a) ? Op::greatest : Op::least, array, array);
    return has_entries(a) ? sides(in, extreme, b) : sides(in, a, extreme);
  }
  std::vector<Goal> goals;
  for (const auto& [left, right] : paired_entries(a, b))
    std::ranges::move(sides(in, left, right), std::back_inserter(goals));
  return goals;
}

// The comparison as one between linear numbers, for each entry if its sides have entries.
std::vector<Goal> FormalComparisons::sides(const Instruction& in, const Held& a, const Held& b) {
  const Program::Comparison& comparison = program_.relations[in.extra];
  const bool is_identity = comparison.relation == Relation::equal;
  const bool is_strict = comparison.relation == Relation::less;
  if (a.is_numeric() && b.is_numeric()) {
    if (a.count() != b.count() && a.shape != Shape::number && b.shape != Shape::number)
      throw ShapeError("the sizes differ");
    std::vector<Goal> goals;
    for (int i = 0; i < std::max(a.count(), b.count()); ++i) {
      goals.push_back(
          {comparison.text, values_.number(a.entry(i)), values_.number(b.entry(i)), false, is_identity, is_strict});
    }
    return goals;
  }
  if (works_on_entries(a, b)) return entry_by_entry(in, a, b);
  if (const auto conditions = restated(comparison.relation, a, b)) {
    case_.program().is_restated |= in.checks();
    std::vector<Goal> goals;
    for (const auto& [slack, must_be_positive] : *conditions)
      goals.push_back({comparison.text, {}, slack, false, false, must_be_positive});
    return goals;
  }
  if (is_identity && (FormalValues::is_point(a) || FormalValues::is_point(b))) {
    return {{comparison.text, sqnorm(FormalValues::point(a) - FormalValues::point(b)), {}, true, true}};
  }
  if (FormalValues::can_be_squared(a, b)) {
    return {{comparison.text, values_.radicand(a), values_.radicand(b), true, is_identity, is_strict}};
  }
  return {{comparison.text, values_.number(a), values_.number(b), false, is_identity, is_strict}};
}

// Leaving an assumption out only makes the proof stronger.
void FormalComparisons::assume(const Instruction& in, const Held& a, const Held& b, const std::string& instance) {
  const Program::Comparison& comparison = program_.relations[in.extra];
  std::vector<Goal> assumed;
  try {
    assumed = sides(in, a, b);
  } catch (const NotFormal&) {
    case_.note_relaxed();
  }
  for (Goal& part : assumed) {
    if (comparison.is_invariant) scale(part);
    const FormalNumber slack = part.right - part.left;
    if (slack.is_constant()) {
      parameters_.assume(slack.constant, part.is_identity ? signs::zero
                                         : part.is_strict ? signs::positive
                                                          : signs::at_least_zero);
      continue;
    }
    if (part.right.is_constant()) case_.note_bound(part.left, part.right.constant.typical());
    if (part.left.is_constant()) case_.note_bound(part.right, part.left.constant.typical());
    case_.assume((comparison.is_invariant ? "invariant of " : "assumption of ") + comparison.name + instance,
                 comparison.text + instance, slack, part.is_identity);
    case_.program().facts.back().is_strict = part.is_strict;
  }
}

void FormalComparisons::check(const Instruction& in, const Held& a, const Held& b) {
  for (Goal& goal : sides(in, a, b)) {
    scale(goal);
    if (goal.is_identity) case_.check({goal.name + ", reversed", goal.right, goal.left, goal.is_squared, true});
    case_.check(std::move(goal));
  }
}

void FormalComparisons::scale(Goal& goal) {
  if (scale_ && !goal.is_identity) goal.right = scaled_bound(goal, *scale_);
}

// right - (1 - C) |right|
FormalNumber FormalComparisons::scaled_bound(const Goal& goal, const Real& scale) {
  if (goal.is_squared && scale < 0) throw NotFormal("a norm cannot be scaled by a negative number");
  if (goal.is_squared) return square(scale) * goal.right;
  if (is_sum_of_squares(goal.right)) return scale * goal.right;
  return case_.extreme(scale > 1, {scale * goal.right, (2 - scale) * goal.right});
}

}  // namespace saddlecheck
