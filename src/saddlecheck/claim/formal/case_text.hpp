// The cases of a proof in words. Nothing here is trusted.
#pragma once

#include "saddlecheck/claim/formal/proof.hpp"

namespace saddlecheck {

// "N = 3, L * eta < 2"; empty if the path decides nothing.
std::string describe_case(const FormalProgram& program, const Path& path);
// "L > 0, eta in (0, 1 / L]"; empty if the claim has no parameters.
std::string describe_ranges(const std::vector<ProvedCase>& cases);
// "the first pass of the loop of line 9"; empty outside an induction. `describe_case` is these two together.
std::string describe_obligations(const FormalProgram& program);
std::string describe_values(const FormalProgram& program, const Path& path);

}  // namespace saddlecheck
