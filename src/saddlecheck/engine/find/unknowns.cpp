#include "saddlecheck/engine/find/unknowns.hpp"

#include "saddlecheck/engine/find/bisection.hpp"
#include "saddlecheck/engine/find/cycles.hpp"
#include "saddlecheck/engine/find/linear_search.hpp"
#include "saddlecheck/engine/find/step_search.hpp"
#include "saddlecheck/engine/find/unaided.hpp"
#include "saddlecheck/engine/prove/prover.hpp"
#include "saddlecheck/support/progress.hpp"
#include "saddlecheck/support/wording.hpp"

namespace saddlecheck {
namespace {

constexpr double routine_work = 1.2e10;
// With an objective, fewer coefficients than this are all kept: at the best value few of them can go.
constexpr int least_coefficients_to_thin = 24;
constexpr double precision_by_trial = 1e-4;
constexpr double steps_end = 0.7;  // as a share of --time

class Chooser {
 public:
  Chooser(const Sketch& sketch, const Job& job, double work) : sketch_(sketch), trials_(job, work) {}

  Result run() && {
    const Choice none(sketch_.ranges().size());
    run_within(trials_.job().deadline.limit(), [&] {
      const bool is_final = choose(none);
      if (!is_final && (none.size() == 1 || (is_out_of_reach_ && sketch_.objective()))) choose_by_trial();
    });
    if (!proved_) return failure();
    amend_finding(*proved_, sketch_.values_of(chosen_), note());
    return *std::move(proved_);
  }

 private:
  // Keeps the proof if there is one.
  bool prove(const Choice& choice, double effort) {
    const std::string thin = sketch_.text_with(choice);
    std::optional<Result> result = trials_.prove(thin, effort);
    if (const std::string whole = sketch_.text_with(choice, true); !result && whole != thin)
      result = trials_.prove(whole, effort);
    if (!result && is_out_of_reach_) result = with_an_invariant(thin);
    if (!result) return false;
    proved_ = std::move(result);
    chosen_ = choice;
    return true;
  }

  std::optional<Result> with_an_invariant(const std::string& text) const {
    const std::shared_ptr<const ClaimFile> file = trials_.load(text);
    if (!file) return std::nullopt;
    const Job job{*file, trials_.job().options, trials_.job().deadline, unmeasured};
    // A value that is a little too good has no invariant, and many such may be tried.
    const Trials trials(job, std::min(effort_for_an_invariant, trials_.work_left() / 8));
    const std::optional<OpenLoop> loop = OpenLoop::of(trials);
    std::optional<Result> result = loop ? prove_unaided(*loop, trials) : std::nullopt;
    if (result) trials_.note_new_lines(*result);
    return result;
  }

  std::vector<int> coefficients_to_thin(const Formulation& formulation) const {
    std::vector<int> coefficients;
    for (int k = 0; k < std::ssize(formulation.open); ++k) {
      if (sketch_.is_coefficient(formulation.open[k])) coefficients.push_back(k);
    }
    if (sketch_.objective() && std::ssize(coefficients) < least_coefficients_to_thin) coefficients.clear();
    return coefficients;
  }

  // Chooses those that have no value yet. True if there is no better choice to be had by trial.
  bool choose(const Choice& given) {
    if (is_complete(given)) return prove(given, std::max(trials_.work_left(), open_sdp_effort));
    try {
      const Formulation formulation(sketch_, given, trials_);
      if (formulation.has_steps()) return formulation.open.size() == given.size() && choose_steps(formulation);
      const auto accept = [&](const Choice& own) { return prove(formulation.merged(given, own), routine_sdp_effort); };
      const bool is_found = search_linear({formulation, trials_, coefficients_to_thin(formulation), accept});
      return is_found && !(given.size() == 1 && sketch_.objective() && formulation.has_parameters());
    } catch (const OutOfReach& error) {
      if (!std::exchange(is_out_of_reach_, true)) obstacle_ = error.what();
    } catch (const InputError&) {
      // These values make the claim senseless, as a step of 0 may.
    }
    return false;
  }

  bool choose_steps(const Formulation& formulation) {
    const Job early = trials_.job().until(trials_.job().deadline.at_share(steps_end));
    const std::vector<Choice> candidates = search_steps(sketch_, formulation, Trials(early, 0.8 * trials_.work_left()));
    has_steps_ = true;
    if (!candidates.empty()) best_steps_ = candidates.front();
    return std::ranges::any_of(candidates, [&](const Choice& steps) { return choose(steps) || proved_; });
  }

  // One unknown that the requirements cannot hold goes by bisection on the prover itself.
  void choose_by_trial() {
    const auto [unknown, sign] = sketch_.objective().value_or(Sketch::Objective{0, 1});
    int tried = 0;
    const auto passes = [&, unknown = unknown, sign = sign](const Real& value) {
      note_progress("trying values", ++tried, "so far");
      if (trials_.is_spent() || (proved_ && !sketch_.objective())) return false;
      Choice choice(sketch_.ranges().size());
      choice[unknown] = sign * value;
      if (choice.size() > 1) return choose(choice);
      return !trials_.seems_false(sketch_.text_with(choice)) && prove(choice, effort_for_a_guess);
    };
    const Span& range = sketch_.ranges()[unknown];
    const Bisection bisection(sign > 0 ? range : negated(range), precision_by_trial, passes);
    const std::optional<Border> border =
        proved_ ? bisection.descend_from(sign * *chosen_[unknown], true) : bisection.search();
    if (!border || !sketch_.objective()) return;
    for (const Real& value : bisection.short_numbers_at(*border)) {
      if (sign * value == *chosen_[unknown] || passes(value)) return;
    }
  }

  std::string note() const {
    if (!sketch_.objective()) return "";
    const auto [unknown, sign] = *sketch_.objective();
    const std::string& name = std::ranges::find(sketch_.declared(), unknown, &Sketch::Declared::first)->name;
    const std::string better = sign > 0 ? "smaller" : "larger";
    const std::string cut_short = trials_.is_spent() ? "; the search was cut short, and --time allows more" : "";
    if (has_steps_)
      return "the bound is proved, but optimality is not: other steps may give a " + better + " " + name + cut_short;
    return "this " + name + " is proved, but not that no " + better + " one would do" + cut_short;
  }

  Result failure() const {
    Result result{sketch_.info()};
    result.reason = is_interrupted() ? "interrupted"
                    : trials_.is_spent()
                        ? "no values for its unknowns were found in the effort allowed; --time allows more"
                    : is_out_of_reach_ ? "its unknowns could not be chosen: " + obstacle_
                                       : "no values for its unknowns were found";
    if (!best_steps_.empty() && trials_.is_spent()) {
      result.finding = std::make_shared<const Finding>(Finding{
          .lines = sketch_.lines_with(best_steps_), .note = "these are the best steps so far; nothing is proved"});
    } else {
      run_within(trials_.job().deadline.limit(), [&] { look_for_cycle(sketch_, trials_, result); });
    }
    return result;
  }

  const Sketch& sketch_;
  Trials trials_;
  std::optional<Result> proved_;
  Choice chosen_;
  Choice best_steps_;
  bool has_steps_ = false;
  bool is_out_of_reach_ = false;
  std::string obstacle_;
};

}  // namespace

Result choose_unknowns(const Sketch& sketch, const RunOptions& options) {
  const Job job{sketch, options, Deadline(options), unmeasured};
  if (!options.stages.contains(Stage::sdp))
    return {.claim = sketch.info(), .reason = "only the sdp stage chooses unknowns", .met_no_case = true};
  const bool is_asked_for = options.requires_proof || options.seconds;
  Result result =
      Chooser(sketch, job, options.sdp_effort.value_or(is_asked_for ? full_sdp_effort : routine_work)).run();
  result.seconds = job.deadline.elapsed();
  return result;
}

}  // namespace saddlecheck
