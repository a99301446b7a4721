// saddlecheck worst-case
#include "saddlecheck/engine/prove/worst_case.hpp"

#include "saddlecheck/claim/certificate_file.hpp"
#include "saddlecheck/cli/answer.hpp"
#include "saddlecheck/cli/campaign.hpp"
#include "saddlecheck/cli/console.hpp"
#include "saddlecheck/cli/run_options.hpp"
#include "saddlecheck/cli/watcher.hpp"
#include "saddlecheck/report/worst_case.hpp"
#include "saddlecheck/support/files.hpp"

namespace saddlecheck {
namespace {

ExitStatus show_worst_case(const Arguments& arguments) {
  RunOptions options = read_run_options(arguments);
  const Claims claims = select_claims(arguments.operands, options.overrides.fixed, TrialRuns::on_first_use);
  if (claims.size() > 1)
    throw InputError("worst-case takes one claim; see saddlecheck list " + arguments.operands.front());
  const Claim& claim = *claims.front();
  options.overrides = share_out(options.overrides, claims).front();
  const WindDown wind_down;
  const std::string folder = certificate_folder(arguments);
  if (arguments.has("--out")) require_writable_folder(folder);
  WorstCase result = worst_case(claim, options);
  std::string unsaved;
  try {
    if (result.certificate) result.certificate_path = save_certificate(*result.certificate, folder);
  } catch (const InputError& error) {
    unsaved = error.what();
  }
  print_answer(
      arguments, [&] { return worst_case_json(claim.info(), result); },
      [&] { return render_worst_case(claim.info(), result); });
  if (!unsaved.empty()) print_error(unsaved);
  if (is_interrupted()) return interrupted;
  if (!unsaved.empty()) return bad_input;
  return result.lower || result.upper ? as_expected : something_undecided;
}

}  // namespace

Command worst_case_command() {
  std::vector<Option> options = run_option_list();
  options.push_back({"--out", "DIR", "Where the certificate goes (default saddlecheck-out)"});
  return {"worst-case",
          "Find certified bounds on the largest ratio of a check's two sides, and the worst instance",
          {"CLAIM", "An id or a .claim file"},
          options,
          show_worst_case};
}

}  // namespace saddlecheck
