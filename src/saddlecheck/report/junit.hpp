// Results as JUnit XML: a test suite for each suite, and a test case for each claim.
#pragma once

#include "saddlecheck/claim/result.hpp"

namespace saddlecheck {

// An unexpected verdict is a failure, and one that falls short is an error.
std::string junit_xml(const std::vector<Result>& results);

}  // namespace saddlecheck
