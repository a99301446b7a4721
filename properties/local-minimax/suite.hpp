#pragma once

#include "properties/catalogue.hpp"

namespace saddlecheck::local_minimax {

inline void add_suite(Catalogue& /*catalogue*/) {}

}  // namespace saddlecheck::local_minimax
