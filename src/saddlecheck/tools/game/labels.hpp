// What the text of a cell, or of a line of cells, suggests about its part in a table.
#pragma once

#include <string_view>
#include <vector>

namespace saddlecheck::games {

using Texts = std::vector<std::string_view>;

// What people write where the row labels meet the column labels.
bool is_corner(std::string_view text);
// Also "P1/P2" or "Payoffs", which could be a strategy or a title unless the labels beside it are 1, 2, 3, ...
bool is_corner_of(std::string_view text, const Texts& labels);
// Such as "Total".
bool is_summary(std::string_view label);
// Such as "NaN" or "#DIV/0!".
bool is_missing_value(std::string_view text);
// A missing value, or a number that we do not read, such as "=1/2" or "sqrt(2)".
bool stands_for_number(std::string_view text);
// Also whatever has no letter, such as "?".
bool is_faulty_payoff(std::string_view text);
bool has_digit(std::string_view text);
// Empty, or words that nobody would take for a number.
bool is_remark(std::string_view text);

// 0, 1, 2, ... or 1, 2, 3, ...
bool is_counting(const Texts& texts);
// Numbers that rise or fall all the way, or else not all numbers.
bool is_ordered(const Texts& texts);
bool are_distinct(const Texts& texts);

}  // namespace saddlecheck::games
