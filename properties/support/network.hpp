// Two-layer networks as smooth maps (Patel and Vlatakis-Gkaragkounis 2025), with an activation psi on each entry:
//
//   of the weights   F(W, w) = (w' psi(W x_i))_i for fixed data x_1, ..., x_n
//   of the input     F(x) = W2 psi(W1 x) for fixed weights
#pragma once

#include "properties/support/smooth_map.hpp"

namespace saddlecheck {

// Both have |psi| <= 1 and |psi'| <= 1.
template <class S>
struct Activation {
  enum class Kind { sine, tanh };
  Kind kind = Kind::sine;

  S operator()(const S& z) const { return kind == Kind::sine ? sin(z) : tanh(z); }
  S slope(const S& z) const { return kind == Kind::sine ? cos(z) : 1 - square(tanh(z)); }
  // At least |psi''|.
  S greatest_bend() const { return kind == Kind::sine ? S(1) : ratio<S>(77, 100); }
};

// Its argument is W, which is width x d, row by row, and then w.
template <class S>
struct WeightNetwork final : SmoothMap<S> {
  WeightNetwork(Activation<S> activation, Matrix<S> x, int neurons)
      : psi(activation), data(std::move(x)), width(neurons) {}

  Activation<S> psi;
  Matrix<S> data;  // d x n
  int width;

  Vector<S> outer_weights(const Vector<S>& weights) const { return weights.segment(width * data.rows(), width); }
  // WX
  Matrix<S> preactivations(const Vector<S>& weights) const;
  // psi(WX)
  Matrix<S> features(const Vector<S>& weights) const;

  int inputs() const override { return width * (data.rows() + 1); }
  Vector<S> value(const Vector<S>& weights) const override;
  Matrix<S> jacobian(const Vector<S>& weights) const override;
  Matrix<S> gram(const Vector<S>& weights) const override;
};

template <class S>
struct InputNetwork final : SmoothMap<S> {
  InputNetwork(Activation<S> activation, Matrix<S> w1, Matrix<S> w2)
      : psi(activation), inner(std::move(w1)), outer(std::move(w2)) {}

  Activation<S> psi;
  Matrix<S> inner;  // W1
  Matrix<S> outer;  // W2

  // diag(psi'(W1 x)) W1
  Matrix<S> inner_jacobian(const Vector<S>& x) const;

  int inputs() const override { return inner.columns(); }
  Vector<S> value(const Vector<S>& x) const override { return outer * (inner * x).map(psi); }
  Matrix<S> jacobian(const Vector<S>& x) const override { return outer * inner_jacobian(x); }
  Vector<S> pull_back(const Vector<S>& x, const Vector<S>& g) const override;
};

}  // namespace saddlecheck
