// The ways in which an external program keeps a claim from a verdict.
#pragma once

#include <stdexcept>

namespace saddlecheck {

// The program broke the protocol, so none of its answers can be relied on. The message is fit to show.
struct ProgramFailure : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// A check fails on the program's answers, but not on all that are within its rounding. More bits cannot settle this.
struct WithinRounding : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace saddlecheck
