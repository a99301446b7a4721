#include "saddlecheck/sdp/facial_reduction.hpp"

#include <array>

#include "saddlecheck/sdp/exact_point.hpp"
#include "saddlecheck/sdp/null_vectors.hpp"

namespace saddlecheck::sdp {
namespace {

using Arrival = CentralPath::Arrival;
using Kernel = std::vector<ReducedProblem::NullVector>;

// The values of mu at which the path is looked at.
constexpr std::array stations{1e-4, 1e-7, 1e-10, 1e-13, 1e-16, 1e-19, 1e-22};
// Each attempt makes no guess, on any face, before its station. Small numbers in the data look like 0 at early ones.
constexpr std::array attempts{1, 3, 5};

FaceSearch search_from(int first_station, ReducedProblem problem, WorkMeter& meter);

// Follows the path of one problem. An attempt goes on from where the last one ended.
class FaceGuesser {
 public:
  FaceGuesser(const ReducedProblem& problem, WorkMeter& meter)
      : problem_(problem), meter_(meter), path_(problem, meter) {}

  bool has_ended() const { return has_ended_ || station_ == std::ssize(stations); }

  bool unit_vanishes() const { return span_ && 10 * span_->second.x.entries[0] < span_->first.x.entries[0]; }

  // Nothing if there is nothing more to be seen.
  std::optional<FaceSearch> attempt(int first_station) {
    while (!has_ended()) {
      const PathPoint earlier = path_.point();
      const Arrival arrival = path_.descend_to(stations[station_], stops_if_definite_);
      // If rounding fails, it is tried again after the next station.
      stops_if_definite_ = arrival != Arrival::definite;
      has_ended_ = arrival == Arrival::infeasible || arrival == Arrival::stalled;
      if (arrival == Arrival::infeasible) return FaceSearch{std::nullopt, true};
      if (arrival == Arrival::definite) {
        if (auto values = exact_point_near(problem_, path_.point(), path_.scales(), meter_))
          return FaceSearch{FaceSolution{problem_, problem_.restore(*std::move(values))}};
        continue;
      }
      // Where the path has stalled at once, the last two stations are the best there is.
      if (path_.point().mu < earlier.mu / 10) span_ = {earlier, path_.point()};
      if ((station_++ < first_station && !has_ended_) || !span_) continue;
      if (std::optional<FaceSearch> search = guess(first_station)) return search;
    }
    return std::nullopt;
  }

 private:
  std::optional<FaceSearch> guess(int first_station) {
    const auto& [earlier, later] = *span_;
    Kernel kernel = guess_null_vectors(earlier, later, path_.scales(), meter_);
    if (!kernel.empty()) return search_from(first_station, restricted(kernel), meter_);
    kernel = guess_rational_face(earlier, later, path_.scales(), meter_);
    if (kernel.empty()) return std::nullopt;
    // This may leave out too much, so its failure says nothing.
    FaceSearch search = search_from(attempts[0], restricted(kernel), meter_);
    return search.found ? std::optional(std::move(search)) : std::nullopt;
  }

  ReducedProblem restricted(const Kernel& kernel) const {
    ReducedProblem face = problem_;
    face.restrict_to(kernel);
    return face;
  }

  const ReducedProblem& problem_;
  WorkMeter& meter_;
  CentralPath path_;
  std::optional<std::pair<PathPoint, PathPoint>> span_;
  int station_ = 0;
  bool stops_if_definite_ = true;
  bool has_ended_ = false;
};

FaceSearch search_from(int first_station, ReducedProblem problem, WorkMeter& meter) {
  if (!problem.simplify(meter)) return {std::nullopt, true};
  return FaceGuesser(problem, meter).attempt(first_station).value_or(FaceSearch());
}

}  // namespace

FaceSearch search_faces_once(ReducedProblem problem, WorkMeter& meter) {
  return search_from(attempts[0], std::move(problem), meter);
}

FaceSearch search_faces(ReducedProblem problem, WorkMeter& meter) {
  // Beyond this, a problem that looks infeasible twice over gets no further attempt.
  constexpr double cheap_work = 5e7;
  FaceSearch search{std::nullopt, true};
  if (problem.simplify(meter)) {
    FaceGuesser guesser(problem, meter);
    search = {};
    for (const int first_station : attempts) {
      if (auto next = guesser.attempt(first_station)) search = *std::move(next);
      if (search.found || (search.seems_infeasible && guesser.unit_vanishes() && meter.done() > cheap_work)) break;
    }
  }
  search.seems_infeasible = search.seems_infeasible && !meter.is_spent();
  return search;
}

}  // namespace saddlecheck::sdp
