// Numbers to and from text, never through a double.
#pragma once

#include <string>
#include <string_view>

#include "saddlecheck/number/real.hpp"

namespace saddlecheck {

// The most characters in a number, and the largest power of ten in one.
inline constexpr int max_number_length = 100'000;
inline constexpr int max_decimal_exponent = 10'000;

// Reads a decimal such as -12, 0.1 or 1e-8, or a quotient of two, such as -3/4. Throws `InputError`.
Real parse_real(std::string_view text);

// "-3/4" for an exact number, which `parse_real` reads back; "[1.41421, 1.41422]", rounded outwards, for an interval.
std::string to_string(const Real& x, int digits = 17);

enum class Rounding { down, up, nearest };

// A decimal of at most `digits` significant digits that lies on the given side of x, or nearest to it.
std::string to_decimal(const Real& x, int digits, Rounding rounding);

}  // namespace saddlecheck
