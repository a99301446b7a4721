// saddlecheck verify
#include <algorithm>

#include "saddlecheck/claim/files.hpp"
#include "saddlecheck/cli/command.hpp"
#include "saddlecheck/cli/console.hpp"
#include "saddlecheck/cli/selection.hpp"
#include "saddlecheck/report/json.hpp"
#include "saddlecheck/report/terminal.hpp"

namespace saddlecheck {
namespace {

VerifiedFile verify_file(const std::string& file) {
  VerifiedFile result{file, {}};
  try {
    const Certificate certificate = load_certificate(file);
    result.kind = certificate.kind;
    const auto claim = claim_of(certificate);
    result.claim = claim->info();
    result.verification = verify(*claim, certificate);
  } catch (const InputError& error) {
    result.verification.reason = error.what();
  }
  return result;
}

std::string render(const VerifiedFile& result) {
  constexpr std::size_t most_objects = 16;
  const auto& [evidence, reason] = result.verification;
  std::string text = (evidence ? "valid    " : "invalid  ") + result.file + "\n";
  if (result.claim) text += "  claim  " + result.claim->id + ": " + result.claim->statement + "\n";
  return printable(text + (evidence ? render_evidence(*evidence, most_objects) : "  reason " + reason + "\n"));
}

ExitStatus verify_files(const Arguments& arguments) {
  std::vector<VerifiedFile> results;
  ExitStatus status = as_expected;
  for (const std::string& file : arguments.operands) {
    const VerifiedFile& result = results.emplace_back(verify_file(file));
    if (!result.verification.evidence) status = std::max(status, result.kind ? unexpected : bad_input);
    if (!result.kind) {
      print_error(result.verification.reason);
    } else if (!arguments.wants_json()) {
      print(render(result));
    }
  }
  if (arguments.wants_json()) print(verification_json(results));
  return status;
}

}  // namespace

Command verify_command() {
  return {"verify",
          "Recheck certificates from scratch",
          {"FILE", "A certificate", 1, Operands::unlimited},
          {},
          verify_files};
}

}  // namespace saddlecheck
