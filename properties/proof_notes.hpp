// The pages of proofs_notes/, which are the one source of each statement's wording.
//
// A page lives in its suite's folder. It opens with its notation, and has a section "## ID" for each statement. The
// section's paragraph "**Claim.** ..." is the statement. Sections whose heading is not an id are for readers only.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace saddlecheck {

struct ProofPage {
  std::string_view suite;
  std::string_view markdown;
};

// As plain text.
struct ProofNote {
  std::string suite;
  std::string statement;
  std::string body;
  std::string notation;
  // With their formulas between backticks.
  std::string marked_statement;
  std::string marked_notation;
};

std::vector<ProofPage> proof_pages();

std::map<std::string, ProofNote> read_proof_notes(const std::vector<ProofPage>& pages);

}  // namespace saddlecheck
