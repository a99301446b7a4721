// Data to and from JSON text. Numbers are written as strings ("-3/4"), and read exactly even when they are not.
#pragma once

#include "saddlecheck/claim/datum.hpp"

namespace saddlecheck {

inline constexpr int max_json_depth = 64;

// Throws `InputError` with a position in `origin`.
Datum parse_datum(std::string_view text, std::string_view origin = "JSON");

// Indented, with each vector on one line.
std::string to_json(const Datum& datum, int indent = 0);

}  // namespace saddlecheck
