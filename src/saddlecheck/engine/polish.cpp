#include "saddlecheck/engine/polish.hpp"

#include <nlopt.h>

#include <algorithm>
#include <cmath>

namespace saddlecheck {
namespace {

// SLSQP takes cubic time in this.
constexpr int most_slsqp_unknowns = 160;
constexpr double difference_step = 1e-7;

// The real-valued choices of a tape as a point of the unit cube.
class Landscape {
 public:
  explicit Landscape(Climber& climber) : climber_(&climber), tape_(climber.best().tape) {
    for (const Tape::Slot& slot : tape_.slots()) {
      if (!slot.range.is_continuous() || !(slot.range.low < slot.range.high)) continue;
      for (int i = 0; i < slot.count; ++i) unknowns_.push_back({&slot.range, slot.offset + i});
    }
  }

  std::vector<double> point() const {
    std::vector<double> shares;
    for (const auto& [range, index] : unknowns_) {
      const double value = range->clamp(tape_.values[index]);
      shares.push_back(range->kind == Range::Kind::linear
                           ? (value - range->low) / (range->high - range->low)
                           : std::log(value / range->low) / std::log(range->high / range->low));
    }
    return shares;
  }

  double height(const double* shares, double* gradient) {
    for (std::size_t i = 0; i < unknowns_.size(); ++i) move(i, shares[i]);
    const double here = current_height();
    for (std::size_t i = 0; gradient != nullptr && i < unknowns_.size(); ++i) {
      const double step = shares[i] + difference_step <= 1 ? difference_step : -difference_step;
      move(i, shares[i] + step);
      gradient[i] = (current_height() - here) / step;
      move(i, shares[i]);
    }
    return here;
  }

  bool is_finished() const { return climber_->is_finished(); }

 private:
  struct Unknown {
    const Range* range;
    int index;
  };

  void move(std::size_t i, double share) {
    const Range& range = *unknowns_[i].range;
    share = std::isnan(share) ? 0 : share;
    tape_.values[unknowns_[i].index] =
        range.clamp(range.kind == Range::Kind::linear ? std::lerp(range.low, range.high, share)
                                                      : range.low * std::pow(range.high / range.low, share));
  }

  double current_height() {
    constexpr double abyss = -1e6;
    return is_finished() ? abyss : std::max(climber_->consider(tape_), abyss);
  }

  Climber* climber_;
  Tape tape_;
  std::vector<Unknown> unknowns_;
};

struct Run {
  Landscape landscape;
  std::unique_ptr<nlopt_opt_s, void (*)(nlopt_opt)> optimiser{nullptr, nlopt_destroy};
  std::exception_ptr failure = nullptr;
};

// No exception may pass through NLopt, which is C.
double objective(unsigned /*size*/, const double* shares, double* gradient, void* data) {
  Run& run = *static_cast<Run*>(data);
  double height = 0;
  try {
    height = run.landscape.height(shares, gradient);
  } catch (...) {
    run.failure = std::current_exception();
  }
  if (run.failure || run.landscape.is_finished()) nlopt_force_stop(run.optimiser.get());
  return height;
}

}  // namespace

void polish(Climber& climber, Optimiser optimiser) {
  Run run{Landscape(climber)};
  std::vector<double> point = run.landscape.point();
  if (point.empty() || climber.is_finished()) return;
  const bool by_slsqp = optimiser == Optimiser::slsqp && point.size() <= most_slsqp_unknowns;
  run.optimiser.reset(nlopt_create(by_slsqp ? NLOPT_LD_SLSQP : NLOPT_LN_SBPLX, point.size()));
  nlopt_opt handle = run.optimiser.get();
  nlopt_set_lower_bounds1(handle, 0);
  nlopt_set_upper_bounds1(handle, 1);
  nlopt_set_initial_step1(handle, 0.1);
  nlopt_set_xtol_abs1(handle, 1e-10);
  nlopt_set_max_objective(handle, objective, &run);
  // However it ends, the climber has kept the best point.
  double height = 0;
  nlopt_optimize(handle, point.data(), &height);
  if (run.failure) std::rethrow_exception(run.failure);
}

}  // namespace saddlecheck
