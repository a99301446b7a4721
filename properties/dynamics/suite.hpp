// Game dynamics. Each topic has a source file here and a page in proofs_notes/dynamics/.
#pragma once

#include "properties/catalogue.hpp"

namespace saddlecheck::dynamics {

void add_local_theory(Catalogue& catalogue);
void add_bilinear(Catalogue& catalogue);
void add_monotone(Catalogue& catalogue);
void add_lower_bounds(Catalogue& catalogue);
void add_shapes(Catalogue& catalogue);
void add_hamiltonian(Catalogue& catalogue);
void add_models(Catalogue& catalogue);

inline void add_suite(Catalogue& catalogue) {
  add_local_theory(catalogue);
  add_bilinear(catalogue);
  add_monotone(catalogue);
  add_lower_bounds(catalogue);
  add_shapes(catalogue);
  add_hamiltonian(catalogue);
  add_models(catalogue);
}

}  // namespace saddlecheck::dynamics
