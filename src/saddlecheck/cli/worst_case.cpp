// saddlecheck worst-case
#include "saddlecheck/engine/prove/worst_case.hpp"

#include "saddlecheck/cli/console.hpp"
#include "saddlecheck/cli/run_options.hpp"
#include "saddlecheck/report/worst_case.hpp"

namespace saddlecheck {
namespace {

ExitStatus show_worst_case(const Arguments& arguments) {
  RunOptions options = read_run_options(arguments);
  const Claims claims = select_claims(arguments.operands, options.overrides.fixed);
  if (claims.size() > 1)
    throw InputError("worst-case takes one claim; see saddlecheck list " + arguments.operands.front());
  const Claim& claim = *claims.front();
  options.overrides = share_out(options.overrides, claims).front();
  options.interrupted = &catch_interrupt();
  const WorstCase result = worst_case(claim, options);
  print(arguments.wants_json() ? worst_case_json(claim.info(), result) : render_worst_case(claim.info(), result));
  if (*options.interrupted) return interrupted;
  return result.lower || result.upper ? as_expected : something_undecided;
}

}  // namespace

Command worst_case_command() {
  return {"worst-case",
          "Certified bounds on the largest left / right, and the worst instance",
          {"CLAIM", "An id or a .claim file"},
          run_option_list(),
          show_worst_case};
}

}  // namespace saddlecheck
