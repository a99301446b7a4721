#pragma once

#include "properties/catalogue.hpp"

namespace saddlecheck::nonconcave {

inline void add_suite(Catalogue& /*catalogue*/) {}

}  // namespace saddlecheck::nonconcave
