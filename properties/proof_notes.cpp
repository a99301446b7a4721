#include "properties/proof_notes.hpp"

#include <algorithm>

#include "properties/markdown.hpp"

namespace saddlecheck {
namespace {

// Finds the Claim without parsing the rest of the section, because every command does this for every entry.
std::string statement_in(std::string_view section) {
  constexpr std::string_view mark = "**Claim.** ";
  const std::size_t start = section.find(mark);
  if (start == std::string_view::npos) return "";
  section.remove_prefix(start + mark.size());
  std::string statement = markdown::plain(std::string(section.substr(0, section.find("\n\n"))));
  std::ranges::replace(statement, '\n', ' ');
  return statement.substr(0, statement.find_last_not_of(' ') + 1);
}

}  // namespace

std::map<std::string, ProofNote> read_proof_notes(const std::vector<ProofPage>& pages) {
  std::map<std::string, ProofNote> notes;
  for (const ProofPage& page : pages) {
    for (const std::string_view section : markdown::sections(page.markdown)) {
      const std::string_view heading = markdown::heading(section);
      std::string statement = statement_in(section);
      if (statement.empty()) continue;
      notes[std::string(heading.substr(0, heading.find(": ")))] = {std::string(page.suite), std::move(statement), page,
                                                                   section};
    }
  }
  return notes;
}

}  // namespace saddlecheck
