// Non-concave and infinite games. Each topic has a source file here and a page in proofs_notes/nonconcave/.
#pragma once

#include "properties/catalogue.hpp"

namespace saddlecheck::nonconcave {

void add_local_nash(Catalogue& catalogue);
void add_ridge(Catalogue& catalogue);
void add_correlated(Catalogue& catalogue);
void add_stochastic(Catalogue& catalogue);
void add_infinite(Catalogue& catalogue);
void add_dimensions(Catalogue& catalogue);
void add_online(Catalogue& catalogue);
void add_double_oracle(Catalogue& catalogue);

inline void add_suite(Catalogue& catalogue) {
  add_local_nash(catalogue);
  add_ridge(catalogue);
  add_correlated(catalogue);
  add_stochastic(catalogue);
  add_infinite(catalogue);
  add_dimensions(catalogue);
  add_online(catalogue);
  add_double_oracle(catalogue);
}

}  // namespace saddlecheck::nonconcave
