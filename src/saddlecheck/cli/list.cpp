// saddlecheck list
#include <fmt/core.h>

#include <algorithm>

#include "saddlecheck/cli/command.hpp"
#include "saddlecheck/cli/console.hpp"
#include "saddlecheck/cli/selection.hpp"
#include "saddlecheck/report/json.hpp"
#include "saddlecheck/report/terminal.hpp"
#include "saddlecheck/support/wording.hpp"

namespace saddlecheck {
namespace {

std::string render_list(const std::vector<ClaimInfo>& claims) {
  constexpr std::size_t longest_statement = 90;
  std::size_t width = 0;
  for (const ClaimInfo& claim : claims) width = std::max(width, claim.id.size());
  std::string text;
  std::string suite;
  for (const ClaimInfo& claim : claims) {
    if (std::exchange(suite, claim.suite) != claim.suite) text += (text.empty() ? "" : "\n") + suite + "\n";
    text += fmt::format("  {:<{}}  {}\n", claim.id, width, abbreviate(claim.statement, longest_statement));
  }
  return printable(text);
}

ExitStatus list(const Arguments& arguments) {
  std::vector<ClaimInfo> claims;
  for (const auto& claim : select_claims(arguments.operands)) claims.push_back(claim->info());
  print(arguments.wants_json() ? list_json(claims) : render_list(claims));
  return as_expected;
}

}  // namespace

Command list_command() {
  return {"list",
          "List what the catalogue holds",
          {"CLAIM", "An id, a glob of ids or a suite; none means all", 0, Operands::unlimited},
          {},
          list};
}

}  // namespace saddlecheck
