// PL conditions, hidden convexity, neural games and cycling. Each topic has a source file here and a page in
// proofs_notes/pl-hidden/.
#pragma once

#include "properties/catalogue.hpp"

namespace saddlecheck::pl_hidden {

void add_inequality(Catalogue& catalogue);
void add_hidden_convexity(Catalogue& catalogue);
void add_two_sided(Catalogue& catalogue);
void add_jacobians(Catalogue& catalogue);
void add_neural_games(Catalogue& catalogue);
void add_initialisation(Catalogue& catalogue);
void add_applications(Catalogue& catalogue);
void add_bilinear_cycles(Catalogue& catalogue);
void add_simplex_cycles(Catalogue& catalogue);

inline void add_suite(Catalogue& catalogue) {
  add_inequality(catalogue);
  add_hidden_convexity(catalogue);
  add_two_sided(catalogue);
  add_jacobians(catalogue);
  add_neural_games(catalogue);
  add_initialisation(catalogue);
  add_applications(catalogue);
  add_bilinear_cycles(catalogue);
  add_simplex_cycles(catalogue);
}

}  // namespace saddlecheck::pl_hidden
