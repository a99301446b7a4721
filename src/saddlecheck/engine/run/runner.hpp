// Takes a claim through the stages to a verdict. It returns values, and prints and saves nothing.
#pragma once

#include "saddlecheck/engine/run/options.hpp"

namespace saddlecheck {

Result check_claim(const Claim& claim, const RunOptions& options);

}  // namespace saddlecheck
