// What the fuzz targets of the two game readers require of a result.
#pragma once

#include <cstdint>
#include <cstdlib>

#include "saddlecheck/analysis/matrix_game.hpp"
#include "saddlecheck/tools/game/game_file.hpp"

namespace saddlecheck::test {

template <class Read>
void read_and_solve(Read read) {
  GameFile game;
  try {
    game = read();
  } catch (const InputError&) {
    return;
  }
  const auto fit = [](const std::vector<std::string>& labels, int count) {
    return count > 0 && (labels.empty() || std::ssize(labels) == count);
  };
  if (!fit(game.row_labels, game.payoffs.rows()) || !fit(game.column_labels, game.payoffs.columns())) std::abort();
  if (!is_optimal_for_maximising_rows(game.payoffs, solve_for_maximising_rows(game.payoffs))) std::abort();
}

}  // namespace saddlecheck::test
