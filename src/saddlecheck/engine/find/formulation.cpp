#include "saddlecheck/engine/find/formulation.hpp"

#include "saddlecheck/engine/prove/probes.hpp"

namespace saddlecheck {
namespace {

constexpr double most_equations = 4000;

std::vector<int> without_values(const Choice& choice) {
  std::vector<int> open;
  for (int k = 0; k < std::ssize(choice); ++k) {
    if (!choice[k]) open.push_back(k);
  }
  return open;
}

std::optional<Sketch::Objective> among(const std::vector<int>& open,
                                       const std::optional<Sketch::Objective>& objective) {
  const auto place = objective ? std::ranges::find(open, objective->unknown) : open.end();
  if (place == open.end()) return std::nullopt;
  return Sketch::Objective{static_cast<int>(place - open.begin()), objective->sign};
}

sdp::Requirements requirements_on(int unknowns, const std::optional<Sketch::Objective>& objective, const Sketch& sketch,
                                  const Choice& chosen, const Trials& trials) {
  const ClaimFile file({sketch.source().name, sketch.text_with(chosen, true)}, sketch.fixed());
  const Job job{file, trials.job().options, trials.job().deadline, unmeasured};
  sdp::Effort effort{job, std::max(trials.work_left(), effort_for_a_guess)};
  sdp::Requirements requirements =
      sdp::requirements_of(unknowns, objective ? std::optional(objective->unknown) : std::nullopt, effort);
  if (sdp::OpenProblem::size_of(requirements, 0) > most_equations) throw OutOfReach(std::string(sdp::too_costly));
  return requirements;
}

}  // namespace

Formulation::Formulation(const Sketch& original, const Choice& chosen, const Trials& trials)
    : open(without_values(chosen)),
      objective(among(open, original.objective())),
      requirements(requirements_on(static_cast<int>(open.size()), objective, original, chosen, trials)),
      problem(requirements, static_cast<int>(open.size()), 0),
      nonlinear(problem.nonlinear_unknowns(objective ? std::optional(objective->unknown) : std::nullopt)) {
  for (const int unknown : open) ranges.push_back(original.ranges()[unknown]);
}

bool Formulation::has_parameters() const {
  return sdp::OpenProblem::size_of(requirements, 1) > sdp::OpenProblem::size_of(requirements, 0);
}

Choice Formulation::merged(Choice chosen, const Choice& own) const {
  for (std::size_t k = 0; k < open.size(); ++k) chosen[open[k]] = own[k];
  return chosen;
}

}  // namespace saddlecheck
