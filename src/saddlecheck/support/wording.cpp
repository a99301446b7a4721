#include "saddlecheck/support/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <numeric>
#include <utility>

namespace saddlecheck {
namespace {

constexpr std::size_t longest_compared = 200;
constexpr std::size_t longest_short_word = 4;

bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

std::size_t characters(std::string_view text) { return text.size() - std::ranges::count_if(text, continues_character); }

// Swapping two neighbours is one edit. In a short word a wrong letter is two, since it mostly makes another word.
std::size_t edit_distance(std::string_view typed, std::string_view meant) {
  const std::string a = lower_case(typed.substr(0, longest_compared));
  const std::string b = lower_case(meant.substr(0, longest_compared));
  const std::size_t wrong_letter = a.size() <= longest_short_word ? 2 : 1;
  std::vector<std::vector<std::size_t>> edits(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  std::iota(edits[0].begin(), edits[0].end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    edits[i][0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      edits[i][j] = std::min(
          {edits[i - 1][j] + 1, edits[i][j - 1] + 1, edits[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : wrong_letter)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        edits[i][j] = std::min(edits[i][j], edits[i - 2][j - 2] + 1);
    }
  }
  return edits.back().back();
}

}  // namespace

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) text.append(&part == parts.data() ? "" : separator).append(part);
  return text;
}

std::string counted(std::int64_t count, std::string_view singular, std::string_view plural) {
  if (count == 1) return fmt::format("1 {}", singular);
  return plural.empty() ? fmt::format("{} {}s", count, singular) : fmt::format("{} {}", count, plural);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return lower;
}

std::size_t find_unquoted(std::string_view text, std::string_view wanted) {
  bool is_quoted = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!is_quoted && text.substr(at).starts_with(wanted)) return at;
    for (const std::string_view quote : {"\"", "“", "”"}) is_quoted ^= text.substr(at).starts_with(quote);
  }
  return std::string_view::npos;
}

std::size_t character_start(std::string_view text, std::size_t offset) {
  while (offset > 0 && offset < text.size() && continues_character(text[offset])) --offset;
  return offset;
}

std::string abbreviate(std::string_view text, std::size_t length) {
  if (text.size() <= length) return std::string(text);
  return std::string(text.substr(0, character_start(text, length))) + "...";
}

std::string nearest(std::string_view word, const std::vector<std::string>& candidates) {
  const auto best =
      std::ranges::min_element(candidates, {}, [&](const std::string& other) { return edit_distance(word, other); });
  return best == candidates.end() ? "" : *best;
}

std::string suggestion(std::string_view word, const std::vector<std::string>& candidates) {
  // Each is one slip from a function that does something else.
  constexpr std::array meant_as_typed{"tan",  "atan", "atanh", "asin", "acos", "sinh",
                                      "cosh", "sinc", "log2",  "exp2", "sort", "cbrt"};
  if (std::ranges::count(meant_as_typed, word) > 0) return "";
  const std::string best = nearest(word, candidates);
  const std::size_t letters = word.size() - std::min(word.find_first_not_of('-'), word.size());
  if (best.empty() || edit_distance(word, best) > letters / 3) return "";
  return "; did you mean '" + best + "'?";
}

std::string message_at(std::string_view file, std::string_view text, std::size_t offset, std::string_view message) {
  constexpr std::size_t context = 100;
  offset = std::min(offset, text.size());
  const std::string_view before = text.substr(0, offset);
  const std::size_t line_start = before.rfind('\n') + 1;
  const std::size_t from = character_start(text, std::max(line_start, offset - std::min(offset, context)));
  std::string line = abbreviate(text.substr(from, text.find_first_of("\r\n", offset) - from), 2 * context);
  // A tab would misplace the mark, and other control characters would reach the terminal.
  std::ranges::replace_if(
      line, [](unsigned char byte) { return std::iscntrl(byte) != 0; }, ' ');
  return fmt::format("{}:{}:{}: {}\n  {}\n  {:>{}}", file, std::ranges::count(before, '\n') + 1,
                     characters(before.substr(line_start)) + 1, message, line, '^',
                     characters(before.substr(from)) + 1);
}

}  // namespace saddlecheck
