// The answer of `pl`, for people and as JSON.
#pragma once

#include "saddlecheck/tools/pl/pl_constant.hpp"

namespace saddlecheck {

std::string render_pl(const PlQuestion& question, const PlBounds& bounds);
std::string pl_json(const PlQuestion& question, const PlBounds& bounds);

}  // namespace saddlecheck
