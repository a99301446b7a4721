// An infeasible primal-dual interior-point method with Nesterov-Todd scaling and Mehrotra's corrector.
#pragma once

#include <Eigen/Cholesky>
#include <Eigen/QR>

#include "saddlecheck/sdp/newton.hpp"
#include "saddlecheck/sdp/spectral.hpp"

namespace saddlecheck::sdp {

template <class T>
class InteriorPoint {
 public:
  InteriorPoint(const Problem<T>& problem, SolverOptions options)
      : problem_(problem),
        options_(std::move(options)),
        count_(static_cast<int>(problem.rows.size())),
        newton_(problem, options_.jobs, options_.prefers_multipliers) {
    now_.x = now_.z = Dense<T>::Identity(problem.size, problem.size);
    now_.u = Column<T>::Zero(problem.free);
    now_.slacks = Column<T>::Zero(count_);
    for (int c = 0; c < count_; ++c) now_.slacks[c] = problem.rows[c]->is_equality ? 0 : 1;
    // Together the rows then weigh about as much as Z does.
    now_.multipliers = now_.slacks * T(std::min(1.0, 1.0 * problem.size / count_));
    degree_ = problem.size + now_.slacks.sum();
  }

  // Every iterate, up to the last good one. It ends early if it stalls or the objective runs away.
  std::vector<Iterate<T>> run() {
    const int most_steps = std::numeric_limits<T>::digits * 3 / 2;
    const double runaway = std::pow(static_cast<double>(std::numeric_limits<T>::epsilon()), -0.7);
    std::vector<Iterate<T>> path;
    constexpr int most_centrings = 3;
    int centrings = 0;
    int last_gain = 0;
    std::array<double, 3> least{INFINITY, INFINITY, INFINITY};
    for (int step = 0; step < most_steps && step < last_gain + (now_.error() > 1e-4 ? 12 : 4); ++step) {
      measure();
      if (!std::isfinite(now_.gap + now_.primal_error + now_.dual_error)) break;
      path.push_back(now_);
      const double enough = options_.tolerance * std::max(std::abs(now_.primal), options_.floor);
      // Feasibility is won while the system is still well conditioned.
      const bool is_late = now_.error() <= std::max(enough, 1e-4 * std::abs(now_.primal));
      const bool centres =
          is_late && options_.wants_interior && !is_strictly_feasible() && ++centrings <= most_centrings;
      if (now_.error() <= enough && !centres) break;
      if (std::abs(now_.primal) > runaway || now_.dual < -runaway) break;
      const std::array errors{now_.gap, now_.primal_error, now_.dual_error};
      for (std::size_t k = 0; k < errors.size(); ++k) {
        if (errors[k] > 0.8 * least[k] || errors[k] < 1e-3 * now_.error()) continue;
        least[k] = errors[k];
        last_gain = step;
      }
      if (step > 0 && std::abs(now_.primal) > 2 * std::max(1.0, std::abs(path[step - 1].primal))) last_gain = step;
      if ((options_.should_stop && options_.should_stop()) || !rescale()) break;
      advance(centres ? centring_step() : choose_step());
    }
    return path;
  }

 private:
  using Matrix = Dense<T>;

  static double largest(const Column<T>& v) { return v.size() > 0 ? static_cast<double>(v.cwiseAbs().maxCoeff()) : 0; }

  void measure() {
    Matrix sum = Matrix::Zero(problem_.size, problem_.size);
    residuals_.free = Column<T>::Zero(problem_.free);
    residuals_.primal.resize(count_);
    const auto subtract = [&](const Row<T>& row, const T& weight) {
      row.add_to(sum, -weight);
      for (const auto& [k, factor] : row.free) residuals_.free[k] -= weight * factor;
    };
    subtract(problem_.objective, 1);
    T dual = 0;
    for (int c = 0; c < count_; ++c) {
      const Row<T>& row = *problem_.rows[c];
      subtract(row, now_.multipliers[c]);
      dual += now_.multipliers[c] * row.constant;
      residuals_.primal[c] = now_.slacks[c] - row(now_.x, now_.u);
    }
    dual_residual_ = (sum + sum.transpose()) / 2 - now_.z;
    now_.primal = static_cast<double>(problem_.objective(now_.x, now_.u));
    now_.dual = static_cast<double>(dual);
    now_.gap = static_cast<double>(now_.x.cwiseProduct(now_.z).sum() + now_.slacks.dot(now_.multipliers));
    now_.primal_error = largest(residuals_.primal);
    now_.dual_error = std::max(largest(packed(dual_residual_)), largest(residuals_.free));
  }

  // Finds R = T Q with inverse(R) X inverse(R)' = R' Z R = diag(spectrum).
  bool rescale() {
    const Eigen::LLT<Matrix> of_x(now_.x);
    if (of_x.info() != Eigen::Success) return false;
    const Matrix l = of_x.matrixL();
    const Spectrum<T> inside = spectrum_of<T>(product(Matrix(l.transpose()), product(now_.z, l)));
    if (!(inside.values.array() > T(0)).all()) return false;
    spectrum_ = inside.values.cwiseSqrt();
    const Matrix r = product(l, inside.vectors) * spectrum_.cwiseSqrt().cwiseInverse().asDiagonal();
    const Eigen::HouseholderQR<Matrix> qr(r.transpose());
    scaling_ = qr.matrixQR().template triangularView<Eigen::Upper>();
    rotation_ = qr.householderQ();
    newton_.factor(scaling_, now_.slacks, now_.multipliers);
    residuals_.dual = packed(congruent(scaling_, dual_residual_));
    return true;
  }

  // by * m * by'
  static Matrix congruent(const Matrix& by, const Matrix& m) { return product(product(by, m), Matrix(by.transpose())); }
  Matrix rotated(const Column<T>& v) const { return congruent(rotation_, unpacked(v, problem_.size)); }

  // The longest step, up to 1 / share, that stays in the cone.
  double longest_step(const Matrix& change, const Column<T>& values, const Column<T>& changes, double share) const {
    const Column<T> inverse_root = spectrum_.cwiseSqrt().cwiseInverse();
    const Matrix relative = inverse_root.asDiagonal() * change * inverse_root.asDiagonal();
    double fall = std::max(share, -least_eigenvalue(relative.template cast<double>()));
    for (int c = 0; c < count_; ++c) {
      if (!problem_.rows[c]->is_equality) fall = std::max(fall, static_cast<double>(-changes[c] / values[c]));
    }
    return share / fall;
  }

  // A direction, its matrices in the frame where X and Z are diagonal, and how far it can be followed.
  struct Step {
    Direction<T> direction;
    Matrix dx, dz;
    double primal, dual;
  };

  Step step_along(Direction<T> direction, double share) const {
    Matrix dx = rotated(direction.x);
    Matrix dz = rotated(direction.z);
    const double primal = longest_step(dx, now_.slacks, direction.slacks, share);
    const double dual = longest_step(dz, now_.multipliers, direction.multipliers, share);
    return {std::move(direction), std::move(dx), std::move(dz), primal, dual};
  }

  // Aims every product of a primal and a dual variable at `aim`, allowing for the curvature seen in `earlier`.
  void set_target(const T& aim, const Step* earlier) {
    const int n = problem_.size;
    const Matrix curvature = earlier != nullptr ? product(earlier->dx, earlier->dz) : Matrix(Matrix::Zero(n, n));
    Matrix centre(n, n);
    for (int j = 0; j < n; ++j) {
      for (int i = 0; i < n; ++i) centre(i, j) = -(curvature(i, j) + curvature(j, i)) / (spectrum_[i] + spectrum_[j]);
      centre(j, j) += aim / spectrum_[j] - spectrum_[j];
    }
    residuals_.centre = packed(congruent(rotation_.transpose(), centre));
    residuals_.pairs = -now_.slacks.cwiseProduct(now_.multipliers);
    for (int c = 0; c < count_; ++c) {
      if (problem_.rows[c]->is_equality) continue;
      residuals_.pairs[c] += aim;
      if (earlier != nullptr) residuals_.pairs[c] -= earlier->direction.slacks[c] * earlier->direction.multipliers[c];
    }
  }

  bool is_strictly_feasible() const {
    for (int c = 0; c < count_; ++c) {
      if (!problem_.rows[c]->is_equality && residuals_.primal[c] > now_.slacks[c] / 2) return now_.primal_error < 1e-13;
    }
    return true;
  }

  // At the same gap a full step is possible, which ends the infeasibility.
  Step centring_step() {
    set_target(now_.gap / degree_, nullptr);
    return step_along(newton_.refined(residuals_, negligible()), 0.9);
  }

  Step choose_step() {
    set_target(0, nullptr);
    const Step guess = step_along(newton_.solve(residuals_), 1);
    const T a = guess.primal;
    const T b = guess.dual;
    const Matrix diagonal = spectrum_.asDiagonal();
    const T reached =
        (diagonal + a * guess.dx).cwiseProduct(diagonal + b * guess.dz).sum() +
        (now_.slacks + a * guess.direction.slacks).dot(now_.multipliers + b * guess.direction.multipliers);
    const T aim = std::pow(std::clamp(static_cast<double>(reached) / now_.gap, 0.1, 1.0), 3) * now_.gap / degree_;
    const double share = 0.9 + 0.08 * std::min(guess.primal, guess.dual);
    set_target(aim, &guess);
    Step step = step_along(newton_.refined(residuals_, negligible()), share);
    // Correcting again is worth its cost where the factorisation is the larger part of a step.
    const int extra = count_ > 8 * problem_.size ? 2 : 0;
    for (int round = 0; round < extra && std::min(step.primal, step.dual) < 0.9; ++round) {
      set_target(aim, &step);
      Step better = step_along(newton_.refined(residuals_, negligible()), share);
      if (better.primal + better.dual < step.primal + step.dual) break;
      step = std::move(better);
    }
    return step;
  }

  // A residual this small cannot disturb the next iterate.
  T negligible() const { return 1e-4 * now_.gap / degree_; }

  void advance(const Step& step) {
    const Direction<T>& d = step.direction;
    const T primal = step.primal;
    const T dual = step.dual;
    Matrix change = dual_residual_;
    for (int c = 0; c < count_; ++c) problem_.rows[c]->add_to(change, -d.multipliers[c]);
    now_.z += dual / 2 * (change + change.transpose());
    now_.multipliers += dual * d.multipliers;
    change = congruent(scaling_.transpose(), unpacked(d.x, problem_.size));
    now_.x += primal / 2 * (change + change.transpose());
    now_.u += primal * d.u;
    now_.slacks += primal * d.slacks;
  }

  const Problem<T>& problem_;
  SolverOptions options_;
  int count_;
  Newton<T> newton_;
  Iterate<T> now_;
  T degree_;
  Residuals<T> residuals_;
  Matrix dual_residual_, scaling_, rotation_;
  Column<T> spectrum_;
};

}  // namespace saddlecheck::sdp
