// Numbers as spreadsheets show them: 1.234,5 or (12) or 1 1/2 or 25% or -$3.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace saddlecheck::games {

// The number as `parse_real` reads it, if the text spells one with this decimal mark. The other mark may group digits.
std::optional<std::string> plain_number(std::string_view spelled, char decimal_mark);

// With either decimal mark.
bool is_number(std::string_view text);

// The two numbers of "(3, -3)", "3;-3" or "3,-3". Note that "3,3" is both a pair and a number.
std::optional<std::array<std::string_view, 2>> number_pair(std::string_view text);

}  // namespace saddlecheck::games
