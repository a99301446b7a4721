// Zero-sum games with a payoff g(x, y) on X x Y. Throughout the project x minimises and y maximises.
#pragma once

#include <memory>

#include "saddlecheck/number/matrix.hpp"
#include "saddlecheck/problem/objective.hpp"

namespace saddlecheck {

template <class S>
class Game {
 public:
  virtual ~Game() = default;

  virtual const Domain<S>& x_set() const = 0;
  virtual const Domain<S>& y_set() const = 0;
  virtual S payoff(const Vector<S>& x, const Vector<S>& y) const = 0;
  // +g(., y)
  virtual Objective<S> x_loss(const Vector<S>& y) const = 0;
  // -g(x, .)
  virtual Objective<S> y_loss(const Vector<S>& x) const = 0;
};

// g(x, y) = u(x) + x'Cy - v(y): convex-concave when u and v are convex.
template <class S>
class CoupledGame final : public Game<S> {
 public:
  using Set = std::shared_ptr<const Domain<S>>;
  CoupledGame(Set x_set, Set y_set, Objective<S> u, Matrix<S> coupling, Objective<S> v);
  // p'Mq on two simplices: the rows minimise.
  static CoupledGame matrix_game(const Matrix<S>& m);

  const Domain<S>& x_set() const override { return *x_set_; }
  const Domain<S>& y_set() const override { return *y_set_; }
  S payoff(const Vector<S>& x, const Vector<S>& y) const override { return u_(x) + dot(x, coupling_ * y) - v_(y); }
  Objective<S> x_loss(const Vector<S>& y) const override;
  Objective<S> y_loss(const Vector<S>& x) const override;

 private:
  Set x_set_;
  Set y_set_;
  Objective<S> u_;
  Matrix<S> coupling_;
  Objective<S> v_;
};

// g(x, y) = <x, y> - f*(y) + psi(x), whose value is the minimum of f + psi over K (Wang, Abernethy and Levy, 2021).
// It knows f only through f*, which keeps y within its own domain. K must outlive the game.
template <class S>
class FenchelGame final : public Game<S> {
 public:
  FenchelGame(const Conjugable<S>& f, const Domain<S>& set) : FenchelGame(f, set, Objective<S>(set.dimension())) {}
  FenchelGame(const Conjugable<S>& f, const Domain<S>& set, Objective<S> psi);

  const Function<S>& conjugate() const { return *conjugate_; }
  const Domain<S>& x_set() const override { return *set_; }
  const Domain<S>& y_set() const override { return space_; }
  S payoff(const Vector<S>& x, const Vector<S>& y) const override { return dot(x, y) - conjugate_->value(y) + psi_(x); }
  Objective<S> x_loss(const Vector<S>& y) const override;
  Objective<S> y_loss(const Vector<S>& x) const override;

 private:
  std::shared_ptr<const Function<S>> conjugate_;
  const Domain<S>* set_;
  Space<S> space_;
  Objective<S> psi_;
};

}  // namespace saddlecheck
