// If a fact says that -|v|^2 >= 0, then v is orthogonal to every vector. No finite weight on that fact shows it.
#pragma once

#include "saddlecheck/claim/formal/program.hpp"

namespace saddlecheck {

// Adds those inner products to the facts, as equalities.
void add_vanishing_vectors(FormalProgram& program);

}  // namespace saddlecheck
