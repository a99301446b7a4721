#include "saddlecheck/report/game.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "saddlecheck/number/text.hpp"
#include "saddlecheck/report/json_document.hpp"
#include "saddlecheck/report/terminal.hpp"

namespace saddlecheck {
namespace {

std::string on_one_line(std::string text) {
  std::ranges::replace_if(
      text, [](char letter) { return letter == '\n' || letter == '\t'; }, ' ');
  return text;
}

// The decimal comes first, since the fraction may run to thousands of digits.
std::string with_decimal(const Real& x) {
  if (x.as_integer()) return to_string(x);
  const double near = x.to_double();
  const std::string decimal = std::isnormal(near) ? fmt::format("{:.6g}", near) : to_decimal(x, 6, Rounding::down);
  const std::string exact = to_string(x);
  constexpr std::size_t longest_in_front = 40;
  return exact.size() <= longest_in_front ? fmt::format("{}  ({})", exact, decimal)
                                          : fmt::format("about {}, exactly {}", decimal, exact);
}

std::string render_strategy(std::string_view player, const Vector<Real>& strategy,
                            const std::vector<std::string>& labels) {
  constexpr std::size_t widest_aligned = 40;
  std::map<std::string_view, int> uses;
  for (const std::string& label : labels) ++uses[label];
  std::vector<std::pair<std::string, std::string>> played;
  std::size_t width = 0;
  for (int k = 0; k < strategy.size(); ++k) {
    if (strategy[k].is_exact_zero()) continue;
    std::string name = fmt::format("{} {}", player, k + 1);
    if (!labels.empty() && !labels[k].empty())
      name = uses[labels[k]] > 1 ? fmt::format("{} ({})", labels[k], name) : labels[k];
    width = std::max(width, std::min(name.size(), widest_aligned));
    played.emplace_back(on_one_line(name), with_decimal(strategy[k]));
  }
  std::string text = fmt::format("\nThe {} player plays {} of {}:\n", player, played.size(), strategy.size());
  for (const auto& [name, probability] : played) text += fmt::format("  {:<{}}  {}\n", name, width, probability);
  return text;
}

Json exact_list(const Vector<Real>& numbers) {
  Json list = Json::array();
  for (const Real& number : numbers) list.push_back(to_string(number));
  return list;
}

Json labels_or_null(const std::vector<std::string>& labels) { return labels.empty() ? Json() : Json(labels); }

}  // namespace

std::string render_game(const GameFile& game, const MatrixGameSolution& solution) {
  std::string text = game.title.empty() ? "" : on_one_line(game.title) + "\n";
  text += fmt::format("A {} x {} game in which the rows maximise", game.payoffs.rows(), game.payoffs.columns());
  text += game.payoff_sum.is_exact_zero() ? ".\n" : "; the two payoffs add up to " + to_string(game.payoff_sum) + ".\n";
  for (const std::string& note : game.notes) text += "note: " + note + "\n";
  text += "\nvalue  " + with_decimal(solution.value) + "\n";
  text += render_strategy("row", solution.row, game.row_labels);
  text += render_strategy("column", solution.column, game.column_labels);
  return printable(text + "\nChecked exactly: each strategy secures the value against every reply.\n");
}

std::string game_json(const GameFile& game, const MatrixGameSolution& solution) {
  Json payoffs = Json::array();
  for (int i = 0; i < game.payoffs.rows(); ++i) payoffs.push_back(exact_list(game.payoffs.row(i)));
  return to_text({{"value", to_string(solution.value)},
                  {"row", exact_list(solution.row)},
                  {"column", exact_list(solution.column)},
                  {"payoffs", std::move(payoffs)},
                  {"row_labels", labels_or_null(game.row_labels)},
                  {"column_labels", labels_or_null(game.column_labels)},
                  {"title", game.title},
                  {"payoff_sum", to_string(game.payoff_sum)},
                  {"notes", game.notes}});
}

}  // namespace saddlecheck
