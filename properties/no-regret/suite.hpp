// No-regret dynamics and the Fenchel game. Each topic has a source file here and a page in proofs_notes/no-regret/.
#pragma once

#include "properties/catalogue.hpp"

namespace saddlecheck::no_regret {

void add_games(Catalogue& catalogue);
void add_mirror_descent(Catalogue& catalogue);
void add_leaders(Catalogue& catalogue);
void add_fenchel_game(Catalogue& catalogue);
void add_frank_wolfe(Catalogue& catalogue);
void add_descent(Catalogue& catalogue);
void add_acceleration(Catalogue& catalogue);

inline void add_suite(Catalogue& catalogue) {
  add_games(catalogue);
  add_mirror_descent(catalogue);
  add_leaders(catalogue);
  add_fenchel_game(catalogue);
  add_frank_wolfe(catalogue);
  add_descent(catalogue);
  add_acceleration(catalogue);
}

}  // namespace saddlecheck::no_regret
