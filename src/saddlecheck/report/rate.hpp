// What `rate` found, as text for a person, as JSON and as a page.
#pragma once

#include "saddlecheck/engine/sweep/rate.hpp"
#include "saddlecheck/report/evidence_text.hpp"

namespace saddlecheck {

// `name` is the parameter's.
std::string render_rate(const std::string& name, const Rate& rate);
std::string rate_json(const std::string& name, const Rate& rate);
std::string rate_html(const std::string& name, const Rate& rate, const Subject& subject);

}  // namespace saddlecheck
