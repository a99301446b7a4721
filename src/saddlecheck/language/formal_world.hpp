// Runs a compiled claim on formal points.
#pragma once

#include "saddlecheck/claim/formal/path.hpp"
#include "saddlecheck/claim/formal/program.hpp"
#include "saddlecheck/language/program.hpp"

namespace saddlecheck {

// See `Claim::formalise`. The message of an `OutOfReach` starts with the line at fault.
FormalProgram run_formally(const Program& program, const Overrides& overrides, const Path& path);

}  // namespace saddlecheck
