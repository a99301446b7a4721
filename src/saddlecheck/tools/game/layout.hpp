// Telling a table's payoffs from its title, labels and footnotes.
#pragma once

#include "saddlecheck/tools/game/records.hpp"

namespace saddlecheck::games {

struct Layout {
  std::vector<const Cell*> payoffs;  // row by row; each spells a number, or a pair of them if `has_pairs`
  int columns = 0;
  bool has_pairs = false;
};

// Fills in the game's title, labels and notes. The layout points into `lines`.
Layout find_layout(const std::vector<Record>& lines, const GameText& source, const TableOptions& options,
                   GameFile& game);

}  // namespace saddlecheck::games
