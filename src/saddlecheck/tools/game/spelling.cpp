#include "saddlecheck/tools/game/spelling.hpp"

#include "saddlecheck/number/rational.hpp"
#include "saddlecheck/tools/game/payoffs.hpp"

namespace saddlecheck::games {
namespace {

using Marks = std::initializer_list<std::string_view>;

bool take(std::string_view& text, Marks marks) {
  for (const std::string_view mark : marks) {
    if (!text.starts_with(mark)) continue;
    text.remove_prefix(mark.size());
    return true;
  }
  return false;
}

bool take_space(std::string_view& text) { return take(text, {" ", "\u00A0", "\u202F", "\u2009"}); }
bool take_minus(std::string_view& text) { return take(text, {"-", "\u2212", "\u2013"}); }

void skip_spaces(std::string_view& text) {
  while (take_space(text)) {
  }
}

void skip_currency(std::string_view& text) {
  skip_spaces(text);
  take(text, {"$", "€", "£", "¥"});
  skip_spaces(text);
}

std::string_view take_digits(std::string_view& text) {
  std::size_t count = 0;
  while (count < text.size() && text[count] >= '0' && text[count] <= '9') ++count;
  const std::string_view digits = text.substr(0, count);
  text.remove_prefix(count);
  return digits;
}

// Digits, perhaps in groups of three.
std::string take_whole_part(std::string_view& text, char decimal_mark) {
  std::string digits(take_digits(text));
  if (digits.empty() || digits.size() > 3 || digits[0] == '0') return digits;
  for (std::string_view rest = text;
       take(rest, {decimal_mark == '.' ? "," : ".", "'", "\u2019"}) || take_space(rest);) {
    const std::string_view group = take_digits(rest);
    if (group.size() != 3 || rest.starts_with('/')) break;
    digits += group;
    text = rest;
  }
  return digits;
}

std::optional<std::string> take_decimal(std::string_view& text, char decimal_mark) {
  std::string number = take_whole_part(text, decimal_mark);
  if (take(text, {{&decimal_mark, 1}})) {
    const std::string_view decimals = take_digits(text);
    if (!decimals.empty()) number.append(".").append(decimals);
  }
  if (number.empty()) return std::nullopt;
  if (!take(text, {"e", "E"})) return number;
  number += take_minus(text) ? "e-" : "e";
  if (number.back() == 'e') take(text, {"+"});
  const std::string_view exponent = take_digits(text);
  return exponent.empty() ? std::nullopt : std::optional(number.append(exponent));
}

// "1 1/2", as a cell in fraction format is saved.
std::optional<std::string> take_mixed_fraction(std::string_view& text) {
  std::string_view rest = text;
  const std::string_view whole = take_digits(rest);
  skip_spaces(rest);
  const std::string_view top = take_digits(rest);
  const std::string_view bottom = take(rest, {"/"}) ? take_digits(rest) : "";
  constexpr std::size_t longest = 100;
  if (whole.empty() || top.empty() || bottom.empty() || text.size() > longest) return std::nullopt;
  const auto integer = [](std::string_view digits) {
    Integer value = 0;
    for (const char digit : digits) value = 10 * value + (digit - '0');
    return value;
  };
  text = rest;
  return (integer(whole) * integer(bottom) + integer(top)).str() + "/" + std::string(bottom);
}

std::optional<std::string> take_magnitude(std::string_view& text, char decimal_mark) {
  if (std::optional<std::string> mixed = take_mixed_fraction(text)) return mixed;
  std::optional<std::string> number = take_decimal(text, decimal_mark);
  if (!number) return std::nullopt;
  skip_spaces(text);
  if (take(text, {"%"})) return *number + "/100";
  if (!take(text, {"/", "\u2044"})) return number;
  skip_spaces(text);
  *number += take_minus(text) ? "/-" : "/";
  const std::optional<std::string> divisor = take_decimal(text, decimal_mark);
  return divisor ? std::optional(*number + *divisor) : std::nullopt;
}

// East Asian keyboards type U+FF01 to U+FF1F for the digits and signs from '!' to '?'.
std::string without_full_width(std::string_view text) {
  std::string narrow;
  for (; !text.empty(); text.remove_prefix(1)) {
    const bool is_wide = text.size() > 2 && take(text, {"\xEF\xBC"});
    narrow += is_wide ? static_cast<char>(text[0] - '\x81' + '!') : text[0];
  }
  return narrow;
}

}  // namespace

std::optional<std::string> plain_number(std::string_view spelled, char decimal_mark) {
  const std::string narrow = without_full_width(spelled);
  std::string_view text = narrow;
  skip_currency(text);
  const bool is_bracketed = take(text, {"("});
  const bool is_negative = is_bracketed || take_minus(text);
  if (!is_negative) take(text, {"+"});
  skip_currency(text);
  const std::optional<std::string> magnitude = take_magnitude(text, decimal_mark);
  skip_currency(text);
  if (!magnitude || text != (is_bracketed ? ")" : "")) return std::nullopt;
  return is_negative ? "-" + *magnitude : magnitude;
}

bool is_number(std::string_view text) { return plain_number(text, '.') || plain_number(text, ','); }

std::optional<std::array<std::string_view, 2>> number_pair(std::string_view text) {
  if (text.starts_with('(') && text.ends_with(')')) text = text.substr(1, text.size() - 2);
  for (const std::string_view separator : {";", ", ", ","}) {
    const std::size_t at = text.find(separator);
    if (at == std::string_view::npos || at != text.rfind(separator)) continue;
    const std::array parts{trimmed(text.substr(0, at)), trimmed(text.substr(at + 1))};
    if (is_number(parts[0]) && is_number(parts[1])) return parts;
  }
  return std::nullopt;
}

}  // namespace saddlecheck::games
