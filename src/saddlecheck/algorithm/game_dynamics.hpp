// First-order dynamics for a vector field v, from w_{-1} = w_0. The field, the payoff and the set must outlive them.
//
//   simultaneous    w_{t+1} = w_t - eta v(w_t) + beta (w_t - w_{t-1})
//   alternating     x_{t+1} = x_t - eta_x grad_x f(x_t, y_t) + beta_x (x_t - x_{t-1}), and then
//                   y_{t+1} = y_t + eta_y grad_y f(x_{t+1}, y_t) + beta_y (y_t - y_{t-1})
//   extragradient   h_t = P(w_t - eta v(w_t)),  w_{t+1} = P(w_t - eta v(h_t)),  P the projection on a set, if any
//   optimistic      w_{t+1} = w_t - 2 eta v(w_t) + eta v(w_{t-1})
//   proximal point  w_{t+1} = w_t - eta v(w_{t+1})
//
// Sources: Gidel et al. (2019) for momentum in games; Korpelevich (1976); Popov (1980); Rockafellar (1976).
#pragma once

#include "saddlecheck/problem/operator.hpp"
#include "saddlecheck/problem/set.hpp"

namespace saddlecheck {

// A method whose next point depends on its last two.
template <class S>
class Dynamics {
 public:
  explicit Dynamics(const Vector<S>& start) : point_(start), previous_(start) {}
  virtual ~Dynamics() = default;

  void step();
  void run(int steps);
  // Begins again from w_0 = point and w_{-1} = previous.
  void restart(Vector<S> point, Vector<S> previous);

  const Vector<S>& point() const { return point_; }
  const Vector<S>& previous() const { return previous_; }
  // w_t - w_{t-1}
  Vector<S> velocity() const { return point_ - previous_; }
  int steps() const { return steps_; }

 private:
  virtual Vector<S> next() = 0;

  Vector<S> point_;
  Vector<S> previous_;
  int steps_ = 0;
};

// One number for each player.
template <class S>
struct PerPlayer {
  S x;
  S y;
};

// With no momentum this is plain gradient descent-ascent.
template <class S>
class SimultaneousGda final : public Dynamics<S> {
 public:
  SimultaneousGda(const Operator<S>& v, const Vector<S>& start, const S& eta, S beta = 0)
      : Dynamics<S>(start), v_(&v), eta_(start.size(), eta), beta_(std::move(beta)) {}
  SimultaneousGda(const SmoothPayoff<S>& f, const Vector<S>& start, const PerPlayer<S>& eta, S beta = 0);

 private:
  Vector<S> next() override;

  const Operator<S>* v_;
  Vector<S> eta_;  // by coordinate
  S beta_;
};

template <class S>
class AlternatingGda final : public Dynamics<S> {
 public:
  AlternatingGda(const SmoothPayoff<S>& f, const Vector<S>& start, PerPlayer<S> eta, PerPlayer<S> beta = {0, 0})
      : Dynamics<S>(start), f_(&f), eta_(std::move(eta)), beta_(std::move(beta)) {}

  Vector<S> x() const { return f_->x_part(this->point()); }
  Vector<S> y() const { return f_->y_part(this->point()); }

 private:
  Vector<S> next() override;

  const SmoothPayoff<S>* f_;
  PerPlayer<S> eta_;
  PerPlayer<S> beta_;
};

template <class S>
class Extragradient final : public Dynamics<S> {
 public:
  Extragradient(const Operator<S>& v, const Vector<S>& start, S eta, const Domain<S>* set = nullptr)
      : Dynamics<S>(start), v_(&v), set_(set), eta_(std::move(eta)) {}

  // The last step's h_t.
  const Vector<S>& midpoint() const { return midpoint_; }

 private:
  Vector<S> next() override;
  Vector<S> step_with_field_at(const Vector<S>& query) const;

  const Operator<S>* v_;
  const Domain<S>* set_;
  S eta_;
  Vector<S> midpoint_;
};

template <class S>
class OptimisticGradient final : public Dynamics<S> {
 public:
  OptimisticGradient(const Operator<S>& v, const Vector<S>& start, S eta)
      : Dynamics<S>(start), v_(&v), eta_(std::move(eta)) {}

 private:
  Vector<S> next() override;

  const Operator<S>* v_;
  S eta_;
  Vector<S> last_value_;
};

// The operator must have a resolvent.
template <class S>
class ProximalPoint final : public Dynamics<S> {
 public:
  ProximalPoint(const Operator<S>& v, const Vector<S>& start, S eta)
      : Dynamics<S>(start), v_(&v), eta_(std::move(eta)) {}

 private:
  Vector<S> next() override;

  const Operator<S>* v_;
  S eta_;
};

}  // namespace saddlecheck
