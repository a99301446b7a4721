#include "properties/support/smooth_map.hpp"

namespace saddlecheck {

template <class S>
Matrix<S> SmoothMap<S>::gram(const Vector<S>& x) const {
  const Matrix<S> j = jacobian(x);
  return j * j.transposed();
}

template <class S>
Vector<S> Warp<S>::value(const Vector<S>& x) const {
  return origin + (matrix * x).map([&](const S& z) { return z + amplitude * sin(z); });
}

template <class S>
Matrix<S> Warp<S>::jacobian(const Vector<S>& x) const {
  const Vector<S> slopes = (matrix * x).map([&](const S& z) { return 1 + amplitude * cos(z); });
  return Matrix<S>::from(matrix.rows(), matrix.columns(), [&](int i, int j) { return slopes[i] * matrix(i, j); });
}

template <class S>
Vector<S> HiddenGame<S>::x_gradient(const Vector<S>& x, const Vector<S>& y) const {
  return x_map.pull_back(x, latent.x_gradient(x_map(x), y_map(y)));
}

template <class S>
Vector<S> HiddenGame<S>::y_gradient(const Vector<S>& x, const Vector<S>& y) const {
  return y_map.pull_back(y, latent.y_gradient(x_map(x), y_map(y)));
}

#define INSTANTIATE(S)         \
  template class SmoothMap<S>; \
  template struct Warp<S>;     \
  template struct HiddenGame<S>;
SADDLECHECK_FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace saddlecheck
