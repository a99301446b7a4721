#include "saddlecheck/sdp/facial_reduction.hpp"

#include <array>

#include "saddlecheck/sdp/exact_point.hpp"
#include "saddlecheck/sdp/null_vectors.hpp"

namespace saddlecheck::sdp {
namespace {

using Arrival = CentralPath::Arrival;
using Kernel = std::vector<ReducedProblem::NullVector>;

// The values of mu at which the path is looked at.
constexpr std::array stations{1e-4, 1e-7, 1e-10, 1e-13, 1e-16, 1e-19};

class FaceGuesser {
 public:
  FaceGuesser(const ReducedProblem& problem, WorkMeter& meter)
      : problem_(problem), meter_(meter), path_(problem, meter) {}

  FaceSearch run() {
    // The guesses that must lead nowhere before the problem itself is thought to.
    constexpr int enough_dead_ends = 2;
    std::optional<PathPoint> earlier;
    bool stops_if_definite = true;
    for (const double mu : stations) {
      const Arrival arrival = path_.descend_to(mu, stops_if_definite);
      if (arrival == Arrival::infeasible) return {std::nullopt, true};
      if (arrival == Arrival::definite) {
        if (auto values = exact_point_near(problem_, path_.point(), path_.scales(), meter_))
          return {FaceSolution{problem_, problem_.restore(*std::move(values))}};
        stops_if_definite = false;
        continue;
      }
      if (earlier && path_.point().mu < earlier->mu / 10) {
        if (auto found = guess_since(*earlier)) return {std::move(found)};
      }
      if (arrival == Arrival::stalled || dead_ends_ == enough_dead_ends) break;
      earlier = path_.point();
    }
    return {std::nullopt, dead_ends_ > 0};
  }

 private:
  std::optional<FaceSolution> guess_since(const PathPoint& earlier) {
    Kernel kernel = guess_null_vectors(earlier, path_.point(), path_.scales(), meter_);
    if (!kernel.empty()) {
      const FaceSearch& search = search_face(std::move(kernel));
      dead_ends_ = search.seems_infeasible ? dead_ends_ + 1 : 0;
      return search.found;
    }
    // This may leave out too much, so its failure says nothing.
    kernel = guess_rational_face(earlier, path_.point(), path_.scales(), meter_);
    return kernel.empty() ? std::nullopt : search_face(std::move(kernel)).found;
  }

  const FaceSearch& search_face(Kernel kernel) {
    if (kernel == last_kernel_) return last_search_;
    ReducedProblem face = problem_;
    face.restrict_to(kernel);
    last_kernel_ = std::move(kernel);
    return last_search_ = search_faces(std::move(face), meter_);
  }

  const ReducedProblem& problem_;
  WorkMeter& meter_;
  CentralPath path_;
  Kernel last_kernel_;
  FaceSearch last_search_;
  int dead_ends_ = 0;
};

}  // namespace

FaceSearch search_faces(ReducedProblem problem, WorkMeter& meter) {
  const bool may_be_feasible = problem.simplify(meter);
  FaceSearch search = may_be_feasible ? FaceGuesser(problem, meter).run() : FaceSearch{std::nullopt, true};
  search.seems_infeasible = search.seems_infeasible && !meter.is_spent();
  return search;
}

}  // namespace saddlecheck::sdp
