#include "saddlecheck/report/proof_text.hpp"

#include <fmt/core.h>

#include "saddlecheck/claim/formal/written_proof.hpp"

namespace saddlecheck {
namespace {

std::string counted(std::size_t count, std::string_view one, std::string_view many) {
  return fmt::format("{} {}", count, count == 1 ? one : many);
}

std::string render_goal(const WrittenGoal& goal) {
  std::string text = fmt::format("  proof  {}\n", goal.check);
  if (goal.inequalities.empty() && goal.squares.empty()) return text + "         its sides are equal\n";
  text += fmt::format("         right - left is {}the sum of these terms, and none is negative:\n",
                      goal.is_exact ? "" : "(shown to 10 digits) ");
  for (const auto& [name, weight, statement] : goal.inequalities) {
    text += fmt::format("         {} times [{}]\n             {}\n", weight, name, statement);
  }
  for (const auto& [weight, vector] : goal.squares) {
    text += fmt::format("         {}{}\n", weight, vector.empty() ? "" : " * sqnorm(" + vector + ")");
  }
  return text;
}

}  // namespace

std::string render_proof(const std::vector<ProvedCase>& cases, std::size_t most_lines) {
  std::size_t weights = 0;
  std::size_t squares = 0;
  std::size_t other_lines = 0;
  for (const auto& [program, derivations] : cases) {
    other_lines += program.queries.size() + 2 * derivations.size();
    for (const Derivation& derivation : derivations) {
      weights += derivation.weights.size();
      squares += derivation.squares.size();
    }
  }
  if (2 * weights + squares + other_lines > most_lines) {
    return fmt::format("  proof  {} and {}{}; saddlecheck explain prints them\n",
                       counted(weights, "inequality", "inequalities"), counted(squares, "square", "squares"),
                       cases.size() > 1 ? fmt::format(" in {} cases", cases.size()) : "");
  }
  std::string text;
  for (const ProvedCase& proved : cases) {
    const WrittenCase written = write_out(proved);
    if (!written.values.empty())
      text += fmt::format("  for    {}{}\n", written.values, written.goals.empty() ? ": nothing is claimed" : "");
    for (const auto& [name, formula] : written.points) text += fmt::format("  let    {} = {}\n", name, formula);
    for (const WrittenGoal& goal : written.goals) text += render_goal(goal);
  }
  return text;
}

}  // namespace saddlecheck
