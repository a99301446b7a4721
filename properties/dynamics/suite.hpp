#pragma once

#include "properties/catalogue.hpp"

namespace saddlecheck::dynamics {

inline void add_suite(Catalogue& /*catalogue*/) {}

}  // namespace saddlecheck::dynamics
