// --over, and the other options that `rate` and `threshold` share. Failures throw `InputError`.
#pragma once

#include "saddlecheck/cli/command.hpp"
#include "saddlecheck/engine/sweep/sweep.hpp"
#include "saddlecheck/report/evidence_text.hpp"

namespace saddlecheck {

inline constexpr int most_sweep_points = 1000;

Operands sweep_operand();
std::vector<Option> sweep_option_list(const std::string& points_help);

struct SweepRequest {
  Sweep sweep;
  Subject subject;
};

// The parameter is an integer if the claim allows it no fraction.
SweepRequest read_sweep(const Arguments& arguments);

}  // namespace saddlecheck
