#include "saddlecheck/claim/formal/written_proof.hpp"

#include <algorithm>

#include "saddlecheck/claim/formal/phrase.hpp"

namespace saddlecheck {
namespace {

// Each leaf is its named vector less earlier leaves, so the last leaf can always be traded for a name.
Phrase by_names(const FormalProgram& program, FormalPoint point) {
  Phrase phrase;
  while (!point.is_zero()) {
    const Combination::Term last = point.terms().back();
    const NamedPoint& named = program.leaves[last.index];
    if (!last.factor.is_constant() || last.factor.is_never_zero()) phrase.terms.emplace_back(last.factor, named.name);
    point = point.without(last.index) - last.factor * named.point.without(last.index);
  }
  return phrase;
}

WrittenGoal write_goal(const FormalProgram& program, const Goal& goal, const Derivation& derivation) {
  WrittenGoal written{goal.name + (goal.is_squared ? ", squared" : "")};
  for (const Weight& weight : derivation.weights) {
    const Fact& fact = program.facts[weight.fact];
    written.inequalities.push_back({fact.name, to_string(*weight.value), fact.statement ? fact.statement() : ""});
    written.is_exact &= weight.value->is_exact();
  }
  for (const Square& square : derivation.squares) {
    const bool is_constant = square.vector.terms().back().index == unit_leaf;
    written.squares.push_back(
        {to_string(square.weight), is_constant ? "" : to_string(by_names(program, square.vector))});
    written.is_exact &= square.weight.is_exact();
  }
  return written;
}

}  // namespace

WrittenCase write_out(const ProvedCase& proved) {
  const FormalProgram& program = proved.program;
  WrittenCase written{describe_values(program)};
  for (const auto& [name, point] : program.queries) {
    Phrase formula = by_names(program, point);
    std::ranges::reverse(formula.terms);
    written.points.push_back({name, to_string(formula)});
  }
  for (std::size_t k = 0; k < program.goals.size(); ++k) {
    written.goals.push_back(write_goal(program, program.goals[k], proved.derivations[k]));
  }
  return written;
}

}  // namespace saddlecheck
