// Splitting a table into cells (RFC 4180), with whichever separator it uses.
#pragma once

#include "saddlecheck/tools/game/payoffs.hpp"

namespace saddlecheck::games {

struct Cell {
  std::string text;  // unquoted and trimmed
  std::size_t offset;
};

// A line that is not empty, up to its last cell that is not.
struct Record {
  std::vector<Cell> cells;
  int line;
  std::size_t end;
  bool follows_gap;  // of empty lines
  bool is_comment;   // opens with "# "

  int width() const { return static_cast<int>(cells.size()); }
  std::string_view operator[](int column) const { return column < width() ? cells[column].text : std::string_view(); }
  std::size_t offset(int column) const { return column < width() ? cells[column].offset : end; }
};

struct Records {
  std::vector<Record> lines;
  char separator;  // ' ' stands for any run of spaces
};

// Every line must end in '\n' alone.
Records split_table(const GameText& source);

}  // namespace saddlecheck::games
