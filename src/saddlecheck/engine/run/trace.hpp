// Every variable of one run of a claim file, round by round.
#pragma once

#include "saddlecheck/claim/certificate.hpp"

namespace saddlecheck {

struct Trace {
  // One for each number, and for each entry of a vector or matrix: "t", "x[1]", "A[1,2]", "line 9 left".
  std::vector<std::string> columns;
  // A cell is empty while its variable has no value.
  std::vector<std::vector<std::optional<Real>>> rows;
};

// A row before each outermost loop, after each pass of any loop, and at the end. A sequence shows its latest entry.
// For a catalogue entry, which has no variables, the rows are its drawn objects. The certificate must be valid.
Trace trace_of(const Certificate& certificate);

}  // namespace saddlecheck
