// Gambit's strategic form. Profiles are listed column by column, and each gives the payoffs of both players.
//
//   file  = "NFG" "1" ("R" | "D") title "{" player* "}" shape [comment] body
//   shape = "{" count* "}" | "{" ("{" strategy* "}")* "}"
//   body  = payoff* | "{" ("{" name (payoff [","])* "}")* "}" index*
#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "saddlecheck/support/wording.hpp"
#include "saddlecheck/tools/game/payoffs.hpp"

namespace saddlecheck {
namespace {

using games::Outcome;

class NfgReader {
 public:
  explicit NfgReader(games::GameText source) : source_(source), text_(source.text), payoffs_(source) { advance(0); }

  GameFile read() {
    GameFile game;
    read_opening();
    game.title = string("the title");
    read_players();
    const std::size_t shape = at_;
    expect("{");
    const int rows = strategies(game.row_labels);
    const int columns = strategies(game.column_labels);
    expect("}");
    source_.require_size(shape, rows, columns);
    if (is_at('"')) string("a comment");

    const bool has_outcomes = is_at('{');
    const std::vector<Outcome> listed = has_outcomes ? outcome_list() : std::vector<Outcome>();
    const std::string needs = fmt::format("a {} x {} game needs {} {}", rows, columns, rows * columns,
                                          has_outcomes ? "outcome numbers" : "pairs of payoffs");
    std::vector<Outcome> outcomes(static_cast<std::size_t>(rows) * columns);
    for (int k = 0; k < rows * columns; ++k) {
      if (at_ == text_.size()) fail(fmt::format("{}, but the file ends after {}", needs, k));
      outcomes[k % rows * columns + k / rows] = has_outcomes ? chosen_from(listed) : payoff_pair(false);
    }
    if (at_ < text_.size()) fail(needs + ", but the file has more");
    games::set_payoffs(game, source_, columns, outcomes);
    return game;
  }

 private:
  [[noreturn]] void fail(const std::string& message) const { source_.fail(at_, message); }
  [[noreturn]] void expected(std::string_view what) const {
    fail(fmt::format("expected {}, but found {}", what,
                     at_ == text_.size() ? "the end of the file" : games::excerpt(token())));
  }

  void advance(std::size_t length) {
    at_ = std::min(text_.find_first_not_of(" \t\r\n\f\v", at_ + length), text_.size());
  }
  bool is_at(char mark) const { return at_ < text_.size() && text_[at_] == mark; }

  // A word, or else one mark.
  std::string_view token() const {
    return text_.substr(at_, std::max<std::size_t>(text_.find_first_of(" \t\r\n\f\v{},\"", at_) - at_, 1));
  }

  bool take(std::string_view word) {
    if (token() != word) return false;
    advance(word.size());
    return true;
  }

  void expect(std::string_view word) {
    if (!take(word)) expected(games::excerpt(word));
  }

  std::string string(std::string_view what) {
    if (!is_at('"')) expected(std::string(what) + " in double quotes");
    std::string content;
    for (std::size_t i = at_ + 1; i < text_.size(); ++i) {
      if (text_[i] == '"') {
        advance(i + 1 - at_);
        return content;
      }
      if (text_.substr(i, 2) == "\\\"" || text_.substr(i, 2) == "\\\\") ++i;
      content += text_[i];
    }
    fail("this quote is never closed");
  }

  int integer(int low, int high, std::string_view what) {
    const std::string_view word = token();
    int value = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
    if (error != std::errc() || end != word.data() + word.size() || value < low || value > high) {
      expected(fmt::format("{} from {} to the limit of {}", what, low, high));
    }
    advance(word.size());
    return value;
  }

  std::vector<std::string> names(std::string_view what) {
    std::vector<std::string> found;
    expect("{");
    while (!take("}")) {
      if (std::ssize(found) == max_payoffs) fail(fmt::format("the list is past the limit of {} names", max_payoffs));
      found.push_back(string(what));
    }
    return found;
  }

  void read_opening() {
    if (token() == "EFG") fail("this is a game tree; export its strategic form from Gambit as .nfg");
    expect("NFG");
    expect("1");
    if (!take("D")) expect("R");
  }

  void read_players() {
    const std::size_t start = at_;
    const auto count = std::ssize(names("a player's name"));
    if (count == 2) return;
    source_.fail(start,
                 fmt::format("this game has {}; only a game of two players has a value", counted(count, "player")));
  }

  int strategies(std::vector<std::string>& labels) {
    if (!is_at('{')) return integer(1, max_payoffs, "a number of strategies");
    const std::size_t start = at_;
    labels = names("a strategy's name");
    if (labels.empty()) source_.fail(start, "a player needs at least one strategy");
    return static_cast<int>(labels.size());
  }

  Real payoff(bool allows_comma) {
    const std::string_view word = token();
    if (word.find_first_of("0123456789") == std::string_view::npos) expected("a payoff");
    const std::size_t slash = word.find('/');
    if (slash != std::string_view::npos && (word.find_first_of(".eE") != std::string_view::npos ||
                                            word.find_first_of("+-", slash) != std::string_view::npos)) {
      expected("a fraction of whole numbers with its sign in front");
    }
    Real value = payoffs_.read(word, at_);
    advance(word.size());
    if (allows_comma) take(",");
    return value;
  }

  Outcome payoff_pair(bool allows_comma) {
    const std::size_t start = at_;
    return {payoff(allows_comma), payoff(allows_comma), start};
  }

  // Outcome 0 pays nothing.
  std::vector<Outcome> outcome_list() {
    std::vector<Outcome> listed(1);
    expect("{");
    while (!take("}")) {
      if (std::ssize(listed) > max_payoffs) fail(fmt::format("the list is past the limit of {} outcomes", max_payoffs));
      expect("{");
      string("the outcome's name");
      listed.push_back(payoff_pair(true));
      if (!take("}")) expected("'}' after the payoffs of the two players");
    }
    return listed;
  }

  Outcome chosen_from(const std::vector<Outcome>& listed) {
    const std::size_t start = at_;
    const int index = integer(0, max_payoffs, "an outcome number");
    if (index >= std::ssize(listed)) {
      source_.fail(start, fmt::format("there is no outcome {}; the file lists {}", index, listed.size() - 1));
    }
    Outcome outcome = listed[index];
    if (index == 0) outcome.offset = start;
    return outcome;
  }

  games::GameText source_;
  std::string_view text_;
  games::PayoffReader payoffs_;
  std::size_t at_ = 0;
};

}  // namespace

GameFile read_nfg(std::string_view text, std::string_view file) { return NfgReader({text, file}).read(); }

}  // namespace saddlecheck
