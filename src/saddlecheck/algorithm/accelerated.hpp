// Nesterov's accelerated methods, in the form of Wang, Abernethy and Levy (2021). From v_0 = w_0,
//
//   z_t = (1 - r_t) w_{t-1} + r_t v_{t-1},    v_t by the method's rule,    w_t = (1 - r_t) w_{t-1} + r_t v_t,
//
// with r_t = 2 / (t + 1) unless stated. The function and the set must outlive the method.
#pragma once

#include "saddlecheck/problem/objective.hpp"

namespace saddlecheck {

template <class S>
class Accelerated {
 public:
  virtual ~Accelerated() = default;

  void step();

  const Vector<S>& point() const { return point_; }    // w_t
  const Vector<S>& anchor() const { return anchor_; }  // v_t
  const Vector<S>& query() const { return query_; }    // z_t

 protected:
  Accelerated(const Function<S>& f, const Vector<S>& start) : f_(&f), point_(start), anchor_(start) {}

 private:
  virtual S share(int t) const { return ratio<S>(2, t + 1); }
  virtual Vector<S> next_anchor(int t, const Vector<S>& gradient) = 0;

  const Function<S>* f_;
  int steps_ = 0;
  Vector<S> point_;
  Vector<S> anchor_;
  Vector<S> query_;
};

// v_t = argmin_K gamma t (<grad f(z_t), x> + psi(x)) + B_phi(x, v_{t-1}).
// With psi = 0 this is the one-memory method; with a Euclidean phi, the accelerated proximal method.
template <class S>
class OneMemory final : public Accelerated<S> {
 public:
  OneMemory(const Function<S>& f, const Domain<S>& set, const Objective<S>& phi, const Vector<S>& start, const S& gamma)
      : OneMemory(f, set, phi, start, gamma, Objective<S>(start.size())) {}
  OneMemory(const Function<S>& f, const Domain<S>& set, Objective<S> phi, const Vector<S>& start, S gamma,
            Objective<S> psi)
      : Accelerated<S>(f, start), set_(&set), phi_(std::move(phi)), gamma_(std::move(gamma)), psi_(std::move(psi)) {}

 private:
  Vector<S> next_anchor(int t, const Vector<S>& gradient) override;

  const Domain<S>* set_;
  Objective<S> phi_;
  S gamma_;
  Objective<S> psi_;
};

// v_t = argmin_K gamma sum_{s<=t} s <grad f(z_s), x> + R(x). Its rate needs the start v_0 = argmin_K R.
template <class S>
class InfiniteMemory final : public Accelerated<S> {
 public:
  InfiniteMemory(const Function<S>& f, const Domain<S>& set, Objective<S> regulariser, const Vector<S>& start, S gamma)
      : Accelerated<S>(f, start), set_(&set), model_(std::move(regulariser)), gamma_(std::move(gamma)) {}

 private:
  Vector<S> next_anchor(int t, const Vector<S>& gradient) override;

  const Domain<S>* set_;
  Objective<S> model_;
  S gamma_;
};

// Infinite memory with R the squared gauge of K, by one linear minimisation a round (Abernethy, Lai, Levy and Wang,
// 2018): C_t = gamma sum_{s<=t} s grad f(z_s), u_t = argmin_K <C_t, u>, v_t = min(1, -<C_t, u_t> / 2) u_t, v_0 = 0.
template <class S>
class GaugeFrankWolfe final : public Accelerated<S> {
 public:
  GaugeFrankWolfe(const Function<S>& f, const ConvexSet<S>& set, S gamma)
      : Accelerated<S>(f, Vector<S>(set.dimension())), set_(&set), total_(set.dimension()), gamma_(std::move(gamma)) {}

 private:
  Vector<S> next_anchor(int t, const Vector<S>& gradient) override;

  const ConvexSet<S>* set_;
  Vector<S> total_;
  S gamma_;
};

// For f = f0 + (mu / 2) |x|^2, L-smooth: r_1 = 1 and then r_t = theta, A_t = (1 - theta)^(1 - t), and
// v_t = P_K((L v_0 - sum_{s<=t} (A_s - A_{s-1}) grad f0(z_s)) / (L + mu A_t)).
template <class S>
class StronglyConvexAccelerated final : public Accelerated<S> {
 public:
  StronglyConvexAccelerated(const Function<S>& f0, const Domain<S>& set, const Vector<S>& start, S mu,
                            const S& smoothness, S theta)
      : Accelerated<S>(f0, start),
        set_(&set),
        mu_(std::move(mu)),
        smoothness_(smoothness),
        theta_(std::move(theta)),
        pull_(smoothness * start) {}

 private:
  S share(int t) const override { return t == 1 ? S(1) : theta_; }
  Vector<S> next_anchor(int t, const Vector<S>& gradient) override;

  const Domain<S>* set_;
  S mu_;
  S smoothness_;
  S theta_;
  S total_weight_ = 1;
  Vector<S> pull_;
};

// The unconstrained Euclidean method as it is usually written, from z_1 = w_0:
// w_t = z_t - (2 gamma t / (t + 1)) grad f(z_t),  z_{t+1} = w_t + ((t - 1) / (t + 2)) (w_t - w_{t-1}).
template <class S>
class NesterovMomentum {
 public:
  NesterovMomentum(const Function<S>& f, const Vector<S>& start, S gamma)
      : f_(&f), gamma_(std::move(gamma)), point_(start), query_(start) {}

  void step();

  const Vector<S>& point() const { return point_; }

 private:
  const Function<S>* f_;
  S gamma_;
  int steps_ = 0;
  Vector<S> point_;
  Vector<S> query_;
};

}  // namespace saddlecheck
