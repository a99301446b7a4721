// Local minimax points, and the stability of descent-ascent. Each topic has a source file here and a page in
// proofs_notes/local-minimax/.
#pragma once

#include "properties/catalogue.hpp"

namespace saddlecheck::local_minimax {

void add_global(Catalogue& catalogue);
void add_local_tests(Catalogue& catalogue);
void add_timescales(Catalogue& catalogue);
void add_max_oracle(Catalogue& catalogue);

inline void add_suite(Catalogue& catalogue) {
  add_global(catalogue);
  add_local_tests(catalogue);
  add_timescales(catalogue);
  add_max_oracle(catalogue);
}

}  // namespace saddlecheck::local_minimax
