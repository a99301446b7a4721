// Makes an exact solution shorter to write down. A point inside the feasible set uses every block that it can, so
// blocks, and then rows, are set to 0 wherever the rest can be solved again.
#pragma once

#include "saddlecheck/sdp/facial_reduction.hpp"

namespace saddlecheck::sdp {

// It goes on until nothing helps, or the allowed work runs out.
ExactSolution shortened(FaceSolution start, WorkMeter& meter);

}  // namespace saddlecheck::sdp
