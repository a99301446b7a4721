// A worst case for the terminal and as JSON. Bounds are decimals, rounded outwards.
#pragma once

#include "saddlecheck/engine/prove/worst_case.hpp"

namespace saddlecheck {

std::string render_worst_case(const ClaimInfo& claim, const WorstCase& result);
std::string worst_case_json(const ClaimInfo& claim, const WorstCase& result);

}  // namespace saddlecheck
