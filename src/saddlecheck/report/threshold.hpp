// What `threshold` found, as text for a person, as JSON and as a page.
#pragma once

#include "saddlecheck/engine/sweep/threshold.hpp"
#include "saddlecheck/report/evidence_text.hpp"

namespace saddlecheck {

// `name` is the parameter's.
std::string render_thresholds(const std::string& name, const Thresholds& found);
std::string thresholds_json(const std::string& name, const Thresholds& found);
std::string thresholds_html(const std::string& name, const Thresholds& found, const Subject& subject);

}  // namespace saddlecheck
