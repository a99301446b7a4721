// saddlecheck check
#include <algorithm>
#include <mutex>

#include "saddlecheck/claim/files.hpp"
#include "saddlecheck/cli/console.hpp"
#include "saddlecheck/cli/run_options.hpp"
#include "saddlecheck/engine/parallel.hpp"
#include "saddlecheck/engine/runner.hpp"
#include "saddlecheck/report/json.hpp"
#include "saddlecheck/report/terminal.hpp"

namespace saddlecheck {
namespace {

// Saves and shows each result as it arrives, so that an interrupted run keeps what it has found.
class Collector {
 public:
  Collector(const Arguments& arguments, const Claims& claims)
      : folder_(arguments.value("--out").value_or("saddlecheck-out")),
        is_quiet_(arguments.wants_json()),
        style_{output_takes_colour()},
        results_(claims.size()) {
    if (arguments.has("--out")) require_writable_folder(folder_);
    for (const auto& claim : claims) style_.id_width = std::max(style_.id_width, claim->info().id.size());
    show_progress(render_progress(0, static_cast<int>(results_.size())));
  }

  void add(int index, Result result) {
    const std::scoped_lock lock(mutex_);
    show_progress("");
    try {
      if (result.evidence) result.certificate_path = save_certificate(result.evidence->certificate, folder_);
    } catch (const InputError& error) {
      // The verdict is still worth showing.
      print_error(error.what());
      failed_to_save_ = true;
    }
    if (!is_quiet_) print(render_result(result, style_));
    results_[index] = std::move(result);
    show_progress(render_progress(++finished_, static_cast<int>(results_.size())));
  }

  bool failed_to_save() const { return failed_to_save_; }

  std::vector<Result> take() {
    show_progress("");
    std::vector<Result> finished;
    for (std::optional<Result>& result : results_) {
      if (result) finished.push_back(*std::move(result));
    }
    return finished;
  }

 private:
  std::string folder_;
  bool is_quiet_;
  TerminalStyle style_;
  std::mutex mutex_;
  std::vector<std::optional<Result>> results_;
  int finished_ = 0;
  bool failed_to_save_ = false;
};

ExitStatus status_of(const std::vector<Result>& results) {
  if (std::ranges::any_of(results, &Result::is_unexpected)) return unexpected;
  return std::ranges::count(results, Verdict::undecided, &Result::verdict) > 0 ? something_undecided : as_expected;
}

ExitStatus check(const Arguments& arguments) {
  RunOptions options = read_run_options(arguments);
  const Deadline clock(options);
  const Claims claims = select_claims(arguments.operands, options.overrides.fixed);
  const std::vector<Overrides> overrides = share_out(options.overrides, claims);
  Collector collector(arguments, claims);
  options.interrupted = &catch_interrupt();

  // Whole claims are the cheapest unit to spread; threads that are left over work within them.
  const int count = static_cast<int>(claims.size());
  parallel_for(count, options.jobs, [&](int i) {
    if (*options.interrupted) return;
    RunOptions own = options;
    own.overrides = overrides[i];
    own.jobs = std::max(1, options.jobs / count);
    collector.add(i, check_claim(*claims[i], own));
  });

  const std::vector<Result> results = collector.take();
  if (arguments.wants_json()) {
    print(results_json(results, options.seed));
  } else {
    print(render_summary(results, clock.elapsed()));
    if (arguments.value("--seed") == "random") print("The seed was " + std::to_string(options.seed) + ".\n");
  }
  if (*options.interrupted) {
    print_error("interrupted; the certificates found so far are saved");
    return interrupted;
  }
  return collector.failed_to_save() ? bad_input : status_of(results);
}

}  // namespace

Command check_command() {
  std::vector<Option> options = run_option_list();
  options.push_back({"--out", "DIR", "Where certificates go (default saddlecheck-out)"});
  return {"check",
          "Check claims",
          {"CLAIM", "An id, a glob of ids, a suite or a .claim file; none means the whole catalogue", 0,
           Operands::unlimited},
          options,
          check};
}

}  // namespace saddlecheck
