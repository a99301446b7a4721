// What the readers of games share: positions, the limits on size, and the test for a constant sum.
#pragma once

#include "saddlecheck/tools/game/game_file.hpp"

namespace saddlecheck::games {

// Without spaces at either end, no-break ones included.
std::string_view trimmed(std::string_view text);
// In quotes, on one line and cut short, for a message.
std::string excerpt(std::string_view text);

struct GameText {
  std::string_view text;
  std::string_view file;

  [[noreturn]] void fail(std::size_t offset, const std::string& message) const;
  void require_size(std::size_t offset, std::int64_t rows, std::int64_t columns) const;
};

// Reads numbers, and stops as soon as their digits pass the limit: 1e9999 is short to write and long to hold.
class PayoffReader {
 public:
  explicit PayoffReader(GameText source) : source_(source) {}

  Real read(std::string_view number, std::size_t offset);

 private:
  GameText source_;
  double digits_ = 0;
};

struct Outcome {
  Real row_payoff;
  Real column_payoff;
  std::size_t offset = 0;
};

// Sets the payoffs and their sum from outcomes listed row by row. Refuses a general-sum game, and one too long to
// solve.
void set_payoffs(GameFile& game, const GameText& source, int columns, const std::vector<Outcome>& outcomes);

}  // namespace saddlecheck::games
