#include "saddlecheck/sdp/central_path.hpp"

#include "saddlecheck/sdp/floating_problem.hpp"
#include "saddlecheck/sdp/interior_point.hpp"

namespace saddlecheck::sdp {

template class InteriorPoint<double>;
template class InteriorPoint<DoubleDouble>;

template <class T>
class CentralPath::Follower {
 public:
  Follower(const ReducedProblem& problem, const std::vector<double>& scales)
      : floating_(problem, scales),
        solver_(floating_.problem, {.prefers_multipliers = true, .is_homogeneous = true}),
        first_error_(std::max(1.0, solver_.now().primal_error)) {}

  InteriorPoint<T>& solver() { return solver_; }
  PathPoint point() const { return {solver_.now().x.template cast<DoubleDouble>(), solver_.mean_product()}; }

  std::optional<Arrival> early_arrival(bool stops_if_definite) const {
    constexpr double vanished_unit = 1e-7;
    const auto is_well_inside = [&](BlockDiagonal<T> m) {
      m.add_to_diagonal(-5 * solver_.mean_product());
      return factor_definite(m);
    };
    if (stops_if_definite && is_well_inside(solver_.now().x)) return Arrival::definite;
    if (solver_.now().x.entries[0] < vanished_unit || is_well_inside(solver_.now().z)) return Arrival::infeasible;
    return std::nullopt;
  }

  // A step that rounding has spoilt is taken back.
  bool step(bool centres, WorkMeter& meter) {
    meter.add(floating_.step_work);
    Iterate<T> before = solver_.now();
    // Early on, a short step is not the fault of rounding.
    const double most_gap = before.gap * (centres ? 1.1 : solver_.mean_product() > 1e-4 ? 1 : 0.95);
    const bool moved = solver_.advance(centres);
    if (moved && solver_.now().gap < most_gap &&
        solver_.now().primal_error < 1.5 * first_error_ * solver_.mean_product())
      return true;
    solver_.move_to(std::move(before));
    return false;
  }

 private:
  FloatingProblem<T> floating_;
  InteriorPoint<T> solver_;
  double first_error_;
};

CentralPath::CentralPath(const ReducedProblem& problem, WorkMeter& meter)
    : problem_(problem),
      meter_(meter),
      scales_(balancing_scales(problem)),
      fast_(std::make_unique<Follower<double>>(problem, scales_)),
      point_(fast_->point()) {}

CentralPath::~CentralPath() = default;

CentralPath::Arrival CentralPath::descend_to(double mu, bool stops_if_definite) {
  // Off the path, an eigenvector is wrong by the root of mu.
  const int centrings = mu < 1e-8 ? 3 : 2;
  constexpr int most_short_steps = 10;
  for (int short_steps = 0;;) {
    const auto early = precise_ ? precise_->early_arrival(stops_if_definite) : fast_->early_arrival(stops_if_definite);
    if (early) return *early;
    if (point_.mu <= mu) break;
    const double before = point_.mu;
    if (!step(false)) return Arrival::stalled;
    // A short step shows that the point has strayed from the path.
    if (point_.mu > 0.7 * before && (++short_steps > most_short_steps || !step(true))) return Arrival::stalled;
  }
  for (int k = 0; k < centrings; ++k) {
    if (!step(true)) return Arrival::stalled;
  }
  return Arrival::on_path;
}

bool CentralPath::step(bool centres) {
  if (meter_.is_spent()) return false;
  if (!precise_) {
    if (fast_->step(centres, meter_)) {
      point_ = fast_->point();
      return true;
    }
    precise_ = std::make_unique<Follower<DoubleDouble>>(problem_, scales_);
    precise_->solver().move_to(fast_->solver().now().cast<DoubleDouble>());
  }
  if (!precise_->step(centres, meter_)) return false;
  point_ = precise_->point();
  return true;
}

}  // namespace saddlecheck::sdp
