// Dynamics that look ahead in other ways than extragradient. The field or the payoff must outlive them.
//
//   past extragradient       h_0 = w_0,  h_t = w_t - eta v(h_{t-1}),  w_{t+1} = w_t - eta v(h_t)
//   extragradient, momentum  w_{t+1} = w_t - alpha v(w_t - eta v(w_t)) + beta (w_t - w_{t-1})
//   LEAD                     w_{t+1} = w_t - eta v(w_t) + beta (dx, dy) + alpha (-C dy, C'dx),
//                            with (dx, dy) = w_t - w_{t-1} and C the mixed second derivative of f at w_t
//
// Sources: Popov (1980); Azizian et al. (2020); Askari Hemmat, Mitra, Lajoie and Mitliagkas (2023).
#pragma once

#include "saddlecheck/algorithm/game_dynamics.hpp"

namespace saddlecheck {

// It remembers h_{t-1} instead of w_{t-1}, so a restart ignores the previous point.
template <class S>
class PastExtragradient final : public Dynamics<S> {
 public:
  PastExtragradient(const Operator<S>& v, const Vector<S>& start, S eta)
      : Dynamics<S>(start), v_(&v), eta_(std::move(eta)) {}

 private:
  Vector<S> next() override;

  const Operator<S>* v_;
  S eta_;
  Vector<S> at_midpoint_;
};

// The step eta, the weight alpha of the method's own term, and the momentum beta.
template <class S>
struct Coefficients {
  S eta;
  S alpha;
  S beta;
};

template <class S>
class ExtragradientMomentum final : public Dynamics<S> {
 public:
  ExtragradientMomentum(const Operator<S>& v, const Vector<S>& start, Coefficients<S> coefficients)
      : Dynamics<S>(start), v_(&v), coefficients_(std::move(coefficients)) {}

 private:
  Vector<S> next() override;

  const Operator<S>* v_;
  Coefficients<S> coefficients_;
};

// Least-action dynamics. The payoff must have a Jacobian.
template <class S>
class LeastAction final : public Dynamics<S> {
 public:
  LeastAction(const SmoothPayoff<S>& f, const Vector<S>& start, Coefficients<S> coefficients)
      : Dynamics<S>(start), f_(&f), coefficients_(std::move(coefficients)) {}

 private:
  Vector<S> next() override;

  const SmoothPayoff<S>* f_;
  Coefficients<S> coefficients_;
};

// F(w) = (v(w - eta v(w)) - v(w)) / eta. In a bilinear game this is J'Jw, on which the heavy ball accelerates.
template <class S>
class FieldDifference final : public Operator<S> {
 public:
  FieldDifference(const Operator<S>& v, S eta) : v_(&v), eta_(std::move(eta)) {}

  Vector<S> value(const Vector<S>& w) const override;

 private:
  const Operator<S>* v_;
  S eta_;
};

}  // namespace saddlecheck
