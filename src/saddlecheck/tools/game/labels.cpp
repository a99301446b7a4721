#include "saddlecheck/tools/game/labels.hpp"

#include <algorithm>
#include <set>

#include "saddlecheck/support/encoding.hpp"
#include "saddlecheck/support/wording.hpp"
#include "saddlecheck/tools/game/payoffs.hpp"
#include "saddlecheck/tools/game/spelling.hpp"

namespace saddlecheck::games {
namespace {

bool is_one_of(std::string_view text, std::initializer_list<std::string_view> words) {
  return std::ranges::count(words, lower_case(text)) > 0;
}

}  // namespace

bool is_corner(std::string_view text) {
  return text.find('\\') != std::string_view::npos ||
         is_one_of(text, {"", "#", "strategy", "strategies", "action", "actions", "row", "rows", "name", "label", "id",
                          "index", "player", "unnamed: 0"});
}

bool is_summary(std::string_view label) {
  return is_one_of(label, {"total", "totals", "sum", "grand total", "row min", "row minimum", "row minima", "col max",
                           "column max", "column maximum", "column maxima"});
}

bool is_missing_value(std::string_view text) {
  return (text.starts_with('#') && (text.ends_with('!') || text.ends_with('?'))) ||
         is_one_of(text, {"nan", "na", "n/a", "#n/a", "null", "inf", "-inf", "infinity", "-infinity"});
}

bool has_digit(std::string_view text) { return text.find_first_of("0123456789") != std::string_view::npos; }

bool stands_for_number(std::string_view text) {
  const auto opens_with = [&](std::initializer_list<std::string_view> openings) {
    return std::ranges::any_of(openings,
                               [&](std::string_view opening) { return lower_case(text).starts_with(opening); });
  };
  // In a Windows code page, a dash or a currency sign is not text.
  const bool is_garbled =
      text.starts_with(replacement_character) && is_number(text.substr(replacement_character.size()));
  return is_missing_value(text) || is_garbled || is_one_of(text, {"pi", "π", "\u2013", "\u2014"}) ||
         opens_with({"=", "sqrt(", "exp(", "log(", "ln(", "√", "½", "¼", "¾", "⅓", "⅔"});
}

bool is_remark(std::string_view text) {
  return text.empty() ||
         (std::isdigit(static_cast<unsigned char>(text[0])) == 0 && text[0] != '-' && !stands_for_number(text));
}

bool is_counting(const Texts& texts) {
  const int first = !texts.empty() && texts[0] == "1" ? 1 : 0;
  for (int k = 0; k < std::ssize(texts); ++k) {
    if (texts[k] != std::to_string(first + k)) return false;
  }
  return true;
}

bool are_distinct(const Texts& texts) { return std::set(texts.begin(), texts.end()).size() == texts.size(); }

bool is_ordered(const Texts& texts) {
  std::vector<double> values;
  for (const std::string_view text : texts) {
    const auto number = plain_number(text, text.find(',') == std::string_view::npos ? '.' : ',');
    if (!number) return true;  // then these are words
    const std::size_t slash = number->find('/');
    values.push_back(std::atof(number->c_str()) / (slash == std::string::npos ? 1 : std::atof(&(*number)[slash + 1])));
  }
  return std::ranges::adjacent_find(values, std::greater_equal()) == values.end() ||
         std::ranges::adjacent_find(values, std::less_equal()) == values.end();
}

bool is_corner_of(std::string_view text, const Texts& labels) {
  const bool may_be_corner = text.find('/') != std::string_view::npos || lower_case(text).starts_with("payoff");
  return is_corner(text) || (may_be_corner && labels.size() > 1 && is_counting(labels));
}

bool is_faulty_payoff(std::string_view text) {
  const auto is_letter = [](unsigned char byte) { return std::isalpha(byte) != 0 || byte > 0x7F; };
  return stands_for_number(text) || std::ranges::none_of(text, is_letter);
}

}  // namespace saddlecheck::games
