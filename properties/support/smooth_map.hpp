// Differentiable maps c from R^p to R^k, and games that are played through them: L(x, y) = latent(F(x), G(y)).
#pragma once

#include "saddlecheck/problem/operator.hpp"

namespace saddlecheck {

template <class S>
class SmoothMap {
 public:
  virtual ~SmoothMap() = default;

  virtual int inputs() const = 0;
  virtual Vector<S> value(const Vector<S>& x) const = 0;
  // J, which is k x p.
  virtual Matrix<S> jacobian(const Vector<S>& x) const = 0;
  // J'g, the gradient of <g, c(.)>, and JJ'. A wide map has both without forming J.
  virtual Vector<S> pull_back(const Vector<S>& x, const Vector<S>& g) const { return jacobian(x).transposed_times(g); }
  virtual Matrix<S> gram(const Vector<S>& x) const;

  Vector<S> operator()(const Vector<S>& x) const { return value(x); }
};

// c(x) = origin + z + a sin z entry by entry, with z = Mx. For 0 <= a < 1 it is onto when M is.
template <class S>
struct Warp final : SmoothMap<S> {
  Warp(Matrix<S> m, S a) : matrix(std::move(m)), amplitude(std::move(a)), origin(matrix.rows()) {}

  Matrix<S> matrix;
  S amplitude;
  Vector<S> origin;

  int inputs() const override { return matrix.columns(); }
  Vector<S> value(const Vector<S>& x) const override;
  Matrix<S> jacobian(const Vector<S>& x) const override;
};

// c(x) = velocity x + acceleration x^2 / 2, of one variable.
template <class S>
struct Parabola final : SmoothMap<S> {
  Parabola(Vector<S> v, Vector<S> a) : velocity(std::move(v)), acceleration(std::move(a)) {}

  Vector<S> velocity;
  Vector<S> acceleration;

  int inputs() const override { return 1; }
  Vector<S> value(const Vector<S>& x) const override { return x[0] * velocity + square(x[0]) / 2 * acceleration; }
  Matrix<S> jacobian(const Vector<S>& x) const override { return {velocity.size(), 1, velocity + x[0] * acceleration}; }
};

// The latent game and the maps must outlive it.
template <class S>
struct HiddenGame final : SmoothPayoff<S> {
  HiddenGame(const SmoothPayoff<S>& game, const SmoothMap<S>& f, const SmoothMap<S>& g)
      : latent(game), x_map(f), y_map(g) {}

  const SmoothPayoff<S>& latent;
  const SmoothMap<S>& x_map;
  const SmoothMap<S>& y_map;

  // (F(x), G(y)) for w = (x, y)
  Vector<S> outputs(const Vector<S>& w) const { return concatenate(x_map(this->x_part(w)), y_map(this->y_part(w))); }

  int x_dimension() const override { return x_map.inputs(); }
  S payoff(const Vector<S>& x, const Vector<S>& y) const override { return latent.payoff(x_map(x), y_map(y)); }
  Vector<S> x_gradient(const Vector<S>& x, const Vector<S>& y) const override;
  Vector<S> y_gradient(const Vector<S>& x, const Vector<S>& y) const override;
};

}  // namespace saddlecheck
