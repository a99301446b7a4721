// The page of a run: a summary that can be filtered, and each claim with its evidence and pictures.
#pragma once

#include "saddlecheck/report/evidence_text.hpp"
#include "saddlecheck/report/saved_run.hpp"

namespace saddlecheck {

std::string results_html(const ResultSet& run, const std::vector<Subject>& subjects, int jobs);

}  // namespace saddlecheck
