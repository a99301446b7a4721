// Classical first-order methods for minimising f over K, from w_0. The function and the set must outlive them.
//
//   Frank-Wolfe        v_t = argmin_K <grad f(w_{t-1}), v>,  w_t = (1 - s_t) w_{t-1} + s_t v_t
//   gradient descent   w_t = P_K(w_{t-1} - eta d_{t-1}),  d_{t-1} a subgradient at w_{t-1}
//   heavy ball         w_t = w_{t-1} - rate_t grad f(w_{t-1}) + momentum_t (w_{t-1} - w_{t-2}),  w_{-1} = w_0
//
// Sources: Frank and Wolfe (1956); Polyak (1964). The heavy-ball schedule is that of Wang and Abernethy (2018).
#pragma once

#include "saddlecheck/algorithm/learner.hpp"

namespace saddlecheck {

template <class S>
class FrankWolfe {
 public:
  FrankWolfe(const Function<S>& f, const ConvexSet<S>& set, Vector<S> start)
      : f_(&f), set_(&set), point_(std::move(start)) {}

  void step(const S& share);
  // s_t = min(1, <grad f(w_{t-1}), w_{t-1} - v_t> / (L |v_t - w_{t-1}|^2)), which minimises the smoothness bound.
  void short_step(const S& smoothness, const Norm<S>& norm);

  const Vector<S>& point() const { return point_; }
  // The last step's grad f(w_{t-1}) and v_t.
  const Vector<S>& gradient() const { return gradient_; }
  const Vector<S>& vertex() const { return vertex_; }

 private:
  void find_vertex();

  const Function<S>* f_;
  const ConvexSet<S>* set_;
  Vector<S> point_;
  Vector<S> gradient_;
  Vector<S> vertex_;
};

template <class S>
class GradientDescent {
 public:
  GradientDescent(const Function<S>& f, const Domain<S>& set, const Vector<S>& start, S eta)
      : f_(&f), set_(&set), eta_(std::move(eta)), point_(start), average_(start) {}

  void step();

  const Vector<S>& point() const { return point_; }
  // The last step's d_{t-1}.
  const Vector<S>& subgradient() const { return subgradient_; }
  // (w_0 + ... + w_{t-1}) / t
  Vector<S> average() const { return average_.point(); }

 private:
  const Function<S>* f_;
  const Domain<S>* set_;
  S eta_;
  Vector<S> point_;
  Vector<S> subgradient_;
  Average<S> average_;
};

template <class S>
class HeavyBall {
 public:
  HeavyBall(const Function<S>& f, const Vector<S>& start) : f_(&f), point_(start), velocity_(start.size()) {}

  void step(const S& rate, const S& momentum);
  // rate_t = 2 gamma t / (t + 1) and momentum_t = (t - 2) / (t + 1)
  void scheduled_step(const S& gamma);

  const Vector<S>& point() const { return point_; }

 private:
  const Function<S>* f_;
  int steps_ = 0;
  Vector<S> point_;
  Vector<S> velocity_;
};

}  // namespace saddlecheck
