// The answer of `game`, for people and as JSON.
#pragma once

#include "saddlecheck/analysis/matrix_game.hpp"
#include "saddlecheck/tools/game/game_file.hpp"

namespace saddlecheck {

std::string render_game(const GameFile& game, const MatrixGameSolution& solution);
std::string game_json(const GameFile& game, const MatrixGameSolution& solution);

}  // namespace saddlecheck
