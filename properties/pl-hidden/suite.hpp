#pragma once

#include "properties/catalogue.hpp"

namespace saddlecheck::pl_hidden {

inline void add_suite(Catalogue& /*catalogue*/) {}

}  // namespace saddlecheck::pl_hidden
