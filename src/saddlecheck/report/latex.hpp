// Results as a fragment to paste into a paper. It needs only the amsmath package.
#pragma once

#include "saddlecheck/report/evidence_text.hpp"

namespace saddlecheck {

// A paragraph for each result: the statement, and its counterexample, proof or verdict.
std::string results_latex(const std::vector<Result>& results, const std::vector<Subject>& subjects);

}  // namespace saddlecheck
