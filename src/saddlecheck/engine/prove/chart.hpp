// Coordinates in which the inside of a region is, as nearly as can be, the positive orthant.
//
// A parameter x above a gets the coordinate x - a, and one between a and b the coordinate (x - a) / (b - x). Then both
// ends of every range lie at 0 or at infinity, where a look at exponents shows how a tight proof must vanish.
// Coordinates have the numbers of their parameters.
#pragma once

#include "saddlecheck/claim/formal/region.hpp"

namespace saddlecheck::sdp {

struct Chart {
  struct Coordinate {
    RationalFunction quantity;   // in the parameters
    RationalFunction parameter;  // in the coordinates
    bool is_positive;            // otherwise it is any real
  };

  // The region with every inequality strict, and with reals for integers.
  Region inside;
  std::map<int, Coordinate> coordinates = {};
  // The conditions that remain, in the parameters: these are positive, and those are 0.
  std::vector<Multivariate> inequalities = {};
  std::vector<Multivariate> equations = {};

  RationalFunction in_coordinates(const RationalFunction& f) const;
  RationalFunction in_parameters(const RationalFunction& f) const;
};

// A split after which the parts are nearer to having a chart, if the region needs one.
std::optional<Split> obstacle_to_chart(const Region& region);
// The region must have no such obstacle.
Chart chart_of(const Region& region);

// The conditions that a part of the region meets with equality, each as a polynomial that is not negative.
std::vector<Multivariate> closed_ends(const Region& region);

}  // namespace saddlecheck::sdp
