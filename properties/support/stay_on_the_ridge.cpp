#include "properties/support/stay_on_the_ridge.hpp"

#include <algorithm>

#include "saddlecheck/number/elimination.hpp"
#include "saddlecheck/number/precision.hpp"

namespace saddlecheck {
namespace {

using End = RidgePath::End;

constexpr int most_steps = 100'000;
constexpr int corrections_per_step = 2;

struct Event {
  enum class Kind { field_vanishes, upper_wall, lower_wall };

  Kind kind;
  int coordinate;
  Real time;  // by the linearisation; negative just after it has been passed
  bool is_degenerate = false;
};

class Walker {
 public:
  Walker(const Operator<Real>& v, const Box<Real>& box, std::optional<Real> step)
      : v_(v), box_(box), step_(std::move(step)), state_{box.lower(), 0, {}} {}

  RidgePath walk() {
    std::vector<RidgeState> states;
    for (bool is_regular = skip_satisfied(); is_regular; is_regular = follow_to_event()) {
      if (is_lost_ || std::ranges::count(states, state_) > 0) return {End::lost, states};
      states.push_back(state_);
      if (state_.active == box_.dimension()) return {End::solved, states};
    }
    return {End::degenerate, states};
  }

 private:
  Vector<Real> rounded(const Vector<Real>& x) const { return step_ ? x.map(on_fine_grid) : x; }
  Vector<Real> field() const { return rounded(v_.value(state_.x)); }
  Matrix<Real> jacobian() const {
    return {box_.dimension(), box_.dimension(), rounded(v_.jacobian(state_.x).entries())};
  }
  bool is_on_ridge(int j) const { return std::ranges::binary_search(state_.ridge, j); }
  bool is_at_lower_wall(int j) const { return state_.x[j] == box_.lower()[j]; }

  // False at a coordinate whose field is 0.
  bool skip_satisfied() {
    const Vector<Real> v = field();
    int& i = state_.active;
    while (i < v.size() && v[i] < 0) ++i;
    return i == v.size() || v[i] > 0;
  }

  // The equations of a move: row j is -J_j on the ridge, `last` for the active coordinate, and holds any other still.
  Matrix<Real> equations(const Matrix<Real>& jacobian, const Vector<Real>& last) const {
    return Matrix<Real>::from(last.size(), last.size(), [&](int j, int k) {
      if (is_on_ridge(j)) return -jacobian(j, k);
      return j == state_.active ? last[k] : Real(j == k ? 1 : 0);
    });
  }

  // The cofactors of the active row, up to a positive factor. J_SS itself may be singular.
  std::optional<Vector<Real>> direction(const Matrix<Real>& jacobian) const {
    const std::vector<Vector<Real>> tangents = null_space(equations(jacobian, Vector<Real>(jacobian.rows())));
    if (tangents.size() != 1) return std::nullopt;
    const Vector<Real>& d = tangents[0];
    return sign(determinant(equations(jacobian, d))) / max(abs(d)) * d;
  }

  // A Newton step towards V_S = 0, at right angles to d.
  void correct(const Vector<Real>& d) {
    const Vector<Real> v = field();
    const auto errors = Vector<Real>::from(v.size(), [&](int j) { return is_on_ridge(j) ? v[j] : Real(); });
    if (const auto back = solve(equations(jacobian(), d), errors)) move(*back);
  }

  Event first_event(const Vector<Real>& d, const Vector<Real>& field_rates) const {
    const Vector<Real> v = field();
    std::optional<Event> first;
    bool is_grazing = false;
    // A quantity that must stay non-negative.
    const auto watch = [&](Event::Kind kind, int j, const Real& room, const Real& rate) {
      is_grazing = is_grazing || (room == 0 && rate == 0);
      if (rate >= 0) return;
      const Real time = room / -rate;
      if (first && time == first->time) first->is_degenerate = true;
      if (!first || time < first->time) first = {kind, j, time};
    };
    for (int j = 0; j <= state_.active; ++j) {
      if (is_on_ridge(j) || j == state_.active) {
        watch(Event::Kind::upper_wall, j, box_.upper()[j] - state_.x[j], -d[j]);
        watch(Event::Kind::lower_wall, j, state_.x[j] - box_.lower()[j], d[j]);
      }
      if (is_on_ridge(j)) continue;
      const int side = j < state_.active && is_at_lower_wall(j) ? -1 : 1;
      watch(Event::Kind::field_vanishes, j, side * v[j], side * field_rates[j]);
    }
    // Some coordinate moves, so it nears a wall.
    first.value().is_degenerate |= is_grazing;
    return *first;
  }

  void move(const Vector<Real>& by) {
    for (int j = 0; j < by.size(); ++j) {
      if (!by[j].is_exact_zero()) state_.x[j] = rounded({state_.x[j] + by[j]})[0];
    }
  }

  // False if the path is degenerate.
  bool follow_to_event() {
    while (++steps_ < most_steps) {
      const Matrix<Real> j = jacobian();
      const std::optional<Vector<Real>> d = direction(j);
      if (!d) return false;
      const Event event = first_event(*d, j * *d);
      if (!step_ || abs(event.time) < *step_ * pow(Real(2), -40)) {
        move(event.time * *d);
        return !event.is_degenerate && react(event);
      }
      move(clamp(event.time, -*step_, *step_) * *d);
      for (int k = 0; k < corrections_per_step && !state_.ridge.empty(); ++k) correct(*d);
    }
    is_lost_ = true;
    return true;
  }

  bool react(const Event& event) {
    const int j = event.coordinate;
    int& i = state_.active;
    if (event.kind == Event::Kind::field_vanishes) {
      state_.ridge.insert(std::ranges::lower_bound(state_.ridge, j), j);
    } else {
      state_.x[j] = (event.kind == Event::Kind::upper_wall ? box_.upper() : box_.lower())[j];
      std::erase(state_.ridge, j);
    }
    if (j != i) return true;
    if (event.kind != Event::Kind::lower_wall) {
      ++i;
      return skip_satisfied();
    }
    while (i >= 0 && is_at_lower_wall(i) && !is_on_ridge(i)) --i;
    std::erase(state_.ridge, i);
    is_lost_ = i < 0;
    return true;
  }

  const Operator<Real>& v_;
  const Box<Real>& box_;
  std::optional<Real> step_;  // absent for an affine field
  RidgeState state_;
  int steps_ = 0;
  bool is_lost_ = false;
};

}  // namespace

Real on_fine_grid(const Real& x) {
  static const Real cells = pow(Real(2), 60);
  return floor(exact_below(x, 128) * cells + ratio<Real>(1, 2)) / cells;
}

RidgePath stay_on_the_ridge(const AffineOperator<Real>& v, const Box<Real>& box) {
  const KeepExact exact;
  return Walker(v, box, std::nullopt).walk();
}

RidgePath stay_on_the_ridge(const Operator<Real>& v, const Box<Real>& box, const Real& step) {
  const KeepExact exact;
  return Walker(v, box, step).walk();
}

}  // namespace saddlecheck
