// Lattice reduction in floating point (Lenstra, Lenstra and Lovász, 1982).
#pragma once

#include "saddlecheck/sdp/block_diagonal.hpp"
#include "saddlecheck/sdp/work_meter.hpp"

namespace saddlecheck::sdp {

// Recombines the integer columns of `basis`, so that they span the same lattice and map * basis has short columns.
void reduce_lattice(const Dense<double>& map, Dense<double>& basis, WorkMeter& meter);

}  // namespace saddlecheck::sdp
