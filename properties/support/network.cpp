#include "properties/support/network.hpp"

namespace saddlecheck {

template <class S>
Matrix<S> WeightNetwork<S>::preactivations(const Vector<S>& weights) const {
  return Matrix<S>(width, data.rows(), weights.segment(0, width * data.rows())) * data;
}

template <class S>
Matrix<S> WeightNetwork<S>::features(const Vector<S>& weights) const {
  return {width, data.columns(), preactivations(weights).entries().map(psi)};
}

template <class S>
Vector<S> WeightNetwork<S>::value(const Vector<S>& weights) const {
  return features(weights).transposed_times(outer_weights(weights));
}

template <class S>
Matrix<S> WeightNetwork<S>::jacobian(const Vector<S>& weights) const {
  const int d = data.rows();
  const Matrix<S> z = preactivations(weights);
  const Vector<S> w = outer_weights(weights);
  Matrix<S> result(data.columns(), inputs());
  for (int i = 0; i < data.columns(); ++i) {
    for (int r = 0; r < width; ++r) {
      const S gain = w[r] * psi.slope(z(r, i));
      for (int j = 0; j < d; ++j) result(i, r * d + j) = gain * data(j, i);
      result(i, width * d + r) = psi(z(r, i));
    }
  }
  return result;
}

template <class S>
Matrix<S> WeightNetwork<S>::gram(const Vector<S>& weights) const {
  const int n = data.columns();
  const Matrix<S> z = preactivations(weights);
  const Vector<S> w = outer_weights(weights);
  const Matrix<S> s(width, n, z.entries().map(psi));
  const auto e = Matrix<S>::from(width, n, [&](int r, int i) { return w[r] * psi.slope(z(r, i)); });
  const Matrix<S> gains = e.transposed() * e;
  const Matrix<S> angles = data.transposed() * data;
  return s.transposed() * s + Matrix<S>::from(n, n, [&](int i, int j) { return gains(i, j) * angles(i, j); });
}

template <class S>
Matrix<S> InputNetwork<S>::inner_jacobian(const Vector<S>& x) const {
  const Vector<S> slopes = (inner * x).map([&](const S& z) { return psi.slope(z); });
  return Matrix<S>::from(inner.rows(), inner.columns(), [&](int r, int j) { return slopes[r] * inner(r, j); });
}

template <class S>
Vector<S> InputNetwork<S>::pull_back(const Vector<S>& x, const Vector<S>& g) const {
  const Vector<S> z = inner * x;
  const Vector<S> back = outer.transposed_times(g);
  return inner.transposed_times(Vector<S>::from(z.size(), [&](int r) { return psi.slope(z[r]) * back[r]; }));
}

#define INSTANTIATE(S)              \
  template struct WeightNetwork<S>; \
  template struct InputNetwork<S>;
SADDLECHECK_FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace saddlecheck
