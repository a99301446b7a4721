// saddlecheck explain
#include <filesystem>

#include "properties/catalogue.hpp"
#include "saddlecheck/claim/files.hpp"
#include "saddlecheck/claim/wording.hpp"
#include "saddlecheck/cli/command.hpp"
#include "saddlecheck/cli/console.hpp"
#include "saddlecheck/cli/selection.hpp"
#include "saddlecheck/engine/sample.hpp"
#include "saddlecheck/report/json.hpp"
#include "saddlecheck/report/terminal.hpp"

namespace saddlecheck {
namespace {

Explanation explain_entry(const Claim& claim) {
  const ClaimInfo& info = claim.info();
  const ProofNote& note = catalogue().note(info.id);
  const Names names = survey(claim);
  std::string text =
      info.id + (info.expected_true ? "" : ": a false variant") + " (suite " + info.suite + ")\n\n" + note.body;
  if (!names.draws.empty()) text += "\n\nDraws (for --set): " + join(names.draws);
  if (!names.checks.empty()) text += "\nChecks (for --check): " + join(names.checks);
  return {info, text + "\n\n" + note.notation + "\n", names.draws, names.checks};
}

ExitStatus explain(const Arguments& arguments) {
  const std::string& subject = arguments.operands.front();
  const auto show = [&](const Explanation& explanation) {
    print(arguments.wants_json() ? explanation_json(explanation) : printable(explanation.text));
  };
  if (catalogue().find(subject) || !(subject.ends_with(".json") || std::filesystem::is_regular_file(subject))) {
    const Claims claims = select_claims({subject});
    if (claims.size() > 1) throw InputError("'" + subject + "' names several claims; see saddlecheck list " + subject);
    show(explain_entry(*claims.front()));
    return as_expected;
  }

  const Certificate certificate = load_certificate(subject);
  const auto claim = claim_of(certificate);
  const auto [evidence, reason] = verify(*claim, certificate);
  const std::string text = std::string(evidence ? "A valid " : "An invalid ") + to_string(certificate.kind) + " for " +
                           certificate.id + ", which claims:\n\n" + claim->info().statement + "\n\n";
  show({claim->info(), text + (evidence ? render_evidence(*evidence, std::string::npos) : "But " + reason + ".\n")});
  return evidence ? as_expected : unexpected;
}

}  // namespace

Command explain_command() {
  return {"explain",
          "Show a statement with its proof note, or a certificate in words",
          {"SUBJECT", "An id or a certificate"},
          {},
          explain};
}

}  // namespace saddlecheck
