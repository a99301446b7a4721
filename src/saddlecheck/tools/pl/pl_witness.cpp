#include "saddlecheck/tools/pl/pl_witness.hpp"

#include <algorithm>

#include "saddlecheck/number/precision.hpp"
#include "saddlecheck/number/spectrum.hpp"

namespace saddlecheck {
namespace {

constexpr int descent_steps = 48;
constexpr int nearest_approach_bits = 40;
constexpr int stationary_digits = 12;

// The largest entry becomes about 1.
std::optional<Vector<Real>> direction_of(const Vector<Real>& v) {
  const Real size = lower_end(max(abs(v)));
  return size > 0 ? std::optional((v / size).map([](const Real& entry) { return exact_below(entry, 64); }))
                  : std::nullopt;
}

// Inverse iteration, from a start that no eigenvector is likely to be orthogonal to.
std::optional<Vector<Real>> eigenvector(const Matrix<Real>& m, const Real& near_eigenvalue) {
  std::optional<Vector<Real>> v = Vector<Real>::from(m.rows(), [](int i) { return cos(Real(i * i + 1)); });
  for (int step = 0; step < 2 && v; ++step) {
    v = solve_shifted(m, -near_eigenvalue, *v);
    if (v) v = direction_of(*v);
  }
  return v;
}

// The nearest multiple of 10^-places in the cell, if it has one.
Vector<Real> on_short_grid(const Vector<Real>& x, int places, const Cell& cell) {
  const KeepExact exact;
  const Real scale = pow(Real(10), places);
  return Vector<Real>::from(x.size(), [&](int i) {
    return clamp(floor(x[i] * scale + ratio<Real>(1, 2)), ceil(cell.low[i] * scale), floor(cell.high[i] * scale)) /
           scale;
  });
}

int decimal_places_of(const Real& size) { return static_cast<int>(std::floor(-log2_magnitude(size) * std::log10(2))); }

}  // namespace

std::optional<Real> PlWitness::quotient(const Vector<Real>& x, const Jet<Real>& jet) const {
  if (jet.order < 1 || !jet.is_smooth() || !inner_->contains(x)) return std::nullopt;
  const Real excess = lower_end(jet.value - minimum_->upper);
  return excess > 0 ? std::optional(upper_end(sqnorm(jet.gradient) / (2 * excess))) : std::nullopt;
}

bool PlWitness::offer(const Vector<Real>& x, const Jet<Real>& jet) {
  std::optional<Real> found = quotient(x, jet);
  if (!found || (upper_ && *found >= *upper_)) return false;
  upper_ = std::move(found);
  at_ = x;
  return true;
}

void PlWitness::approach_minimiser() {
  const Matrix<Real> hessian = smooth_jet(*f_, minimum_->at, 2).hessian;
  const Vector<Real> values = symmetric_eigenvalues(hessian);
  const Real noise = exact_above(max(abs(values))) * pow(Real(2), -Precision::bits() / 2);
  // Along a continuum of minimisers the least eigenvalue is 0, and it is the next that counts.
  const Real* const curved = std::ranges::find_if(values, [&](const Real& value) { return lower_end(value) > noise; });
  for (const Real* value = values.begin(); value != values.end(); ++value) {
    if (value != values.begin() && value != curved) continue;
    if (const auto v = eigenvector(hessian, lower_end(*value) - (noise > 0 ? noise : Real(1)))) approach_along(*v);
  }
  // In a corner, the best direction may be an edge.
  for (int i = 0; i < values.size(); ++i) {
    if (inner_->blocks(minimum_->at, i, 0)) approach_along(Vector<Real>::unit(values.size(), i));
  }
}

void PlWitness::approach_along(const Vector<Real>& direction) {
  for (int bits = 0; bits <= nearest_approach_bits; bits += 2) {
    const Real reach = max(inner_->widths()) * pow(Real(2), -bits);
    for (const Real& step : {reach, -reach}) offer(inner_->nearest(minimum_->at + step * direction));
  }
}

void PlWitness::descend() {
  if (!upper_) return;
  Real length = max(abs(at_ - minimum_->at)) / 16;
  for (int step = 0; step < descent_steps && (*upper_ > 0); ++step) {
    const Jet<Real> jet = smooth_jet(*f_, at_, 2);
    Vector<Real> slope = jet.hessian * jet.gradient - *upper_ * jet.gradient;
    for (int i = 0; i < slope.size(); ++i) {
      if (inner_->blocks(at_, i, slope[i])) slope[i] = 0;
    }
    const auto uphill = direction_of(slope);
    if (!uphill) return;
    length = offer(inner_->nearest(at_ - length * *uphill)) ? 2 * length : length / 4;
  }
}

// If no singular value of the Hessian is below sigma within distance rho of x, the gradient takes there every value
// within sigma rho of its value at x.
bool PlWitness::is_next_to_stationary_point(const Vector<Real>& x) const {
  const Real rho = min(inner_->widths()) * pow(Real(2), -Precision::bits() / 2);
  const Cell ball = Cell::around(x, rho);
  if (!inner_->contains(ball.low) || !inner_->contains(ball.high)) return false;
  const CellJet jet(*f_, ball, x);
  if (is_less(minimum_->upper, jet.over_cell.value) != Truth::yes) return false;
  const Real sigma = min(abs(symmetric_eigenvalues(jet.over_cell.hessian)));
  return is_less(norm(jet.at_point.gradient), sigma * rho) == Truth::yes;
}

void PlWitness::seek_stationary_point(const Vector<Real>& start) {
  if (upper_ == Real(0)) return;
  const Vector<Real> x = newton_point(*f_, *inner_, inner_->nearest(start), NewtonGoal::stationary);
  offer(x);
  if (upper_ == Real(0) || !is_next_to_stationary_point(x)) return;
  upper_ = 0;
  at_ = on_short_grid(x, std::max(decimal_places_of(min(inner_->widths())), 0) + stationary_digits, *inner_);
}

bool PlWitness::move_to(const Vector<Real>& x, const Real& allowed) {
  std::optional<Real> found = quotient(x, f_->jet(x, 1));
  if (!found || *found > allowed) return false;
  upper_ = std::move(found);
  at_ = x;
  return true;
}

void PlWitness::simplify(const Real& allowed) {
  // Very near a minimiser, the quotient is hard for anyone else to recompute.
  const Real halfway = (upper_.value() + allowed) / 2;
  for (int step = 0; step < Precision::bits(); ++step) {
    if (!move_to((Real(2) * at_ - minimum_->at).map(lower_end), halfway)) break;
  }
  const int coarsest = decimal_places_of(max(inner_->widths()));
  for (int places = coarsest; places < coarsest + Precision::bits(); ++places) {
    if (move_to(on_short_grid(at_, places, *inner_), allowed)) return;
  }
}

}  // namespace saddlecheck
