// The scalings of coordinates, leaves and values that leave every form of a system homogeneous, as that of L does.
//
// A proof can be taken to be homogeneous too. So each scaling has one coordinate, its pivot, whose power in any term
// follows from those of the others, and which adds nothing to the size of the search.
#pragma once

#include "saddlecheck/engine/prove/polynomial_system.hpp"

namespace saddlecheck::sdp {

// The exponent by which each thing scales. The pivot's is 1, and those of other scalings' pivots are 0.
struct Scaling {
  int pivot;
  std::map<int, Real> coordinates = {};
  std::map<int, Real> leaves = {};
  std::map<int, Real> values = {};

  Real of(const Unknown& unknown) const;
  Real of(const Form& form) const;
};

std::vector<Scaling> scalings_of(const PolynomialSystem& system);

}  // namespace saddlecheck::sdp
