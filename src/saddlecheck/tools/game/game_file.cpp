#include "saddlecheck/tools/game/game_file.hpp"

#include "saddlecheck/support/wording.hpp"
#include "saddlecheck/tools/game/payoffs.hpp"

namespace saddlecheck {

GameFile read_game(std::string_view text, std::string_view file, const TableOptions& options) {
  // How a zip archive and an old Excel file open, when read as text.
  if (text.starts_with("PK\x03\x04") || text.starts_with("\uFFFD\uFFFD\x11")) {
    throw InputError(std::string(file) + ":1:1: this is a workbook or an archive; save the sheet as CSV");
  }
  const std::string_view opening = games::trimmed(text);
  const bool is_gambit = opening.starts_with("NFG 1") || opening.starts_with("EFG 2");
  if (!is_gambit && !lower_case(file).ends_with(".nfg")) return read_table(text, file, options);
  if (options.decimal_mark || options.has_row_labels || options.has_column_labels) {
    throw InputError(std::string(file) + ": --decimal and --labels are for tables, and this is a Gambit file");
  }
  return read_nfg(text, file);
}

}  // namespace saddlecheck
