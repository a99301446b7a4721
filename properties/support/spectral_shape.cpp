#include "properties/support/spectral_shape.hpp"

#include <vector>

namespace saddlecheck {

template <class S>
Ellipse<S> Ellipse<S>::with_rate(const S& scale, const S& r, const S& d) {
  return {scale * r * (1 + d) / 2, scale * r * (1 - d) / 2, scale * (1 + d * square(r)) / 2};
}

template <class S>
Ellipse<S> Ellipse<S>::around_bilinear(const S& smin, const S& smax) {
  const S squared_kappa = square(smax / smin);
  const S width = smin * sqrt(square(1 + squared_kappa) - squared_kappa);
  return {width, width / sqrt(1 + squared_kappa), smin * (1 + squared_kappa)};
}

template <class S>
S Ellipse<S>::scale() const {
  return c + sqrt(square(c) + square(b) - square(a));
}

// Arnoldi's process without normalising, so that exact data stay exact.
template <class S>
S least_span_error(const Matrix<S>& j, const Vector<S>& start, int evaluations) {
  const auto remove = [](Vector<S>& from, const Vector<S>& along) {
    from.add(-dot(from, along) / sqnorm(along), along);
  };
  std::vector<Vector<S>> basis;
  Vector<S> error = start;
  for (int k = 0; k < std::min(evaluations, start.size()); ++k) {
    Vector<S> direction = j * (k == 0 ? start : basis.back());
    for (const Vector<S>& known : basis) remove(direction, known);
    if (sqnorm(direction) == 0) break;
    remove(error, direction);
    basis.push_back(std::move(direction));
  }
  return sqnorm(error);
}

#define INSTANTIATE(S)        \
  template struct Ellipse<S>; \
  template S least_span_error(const Matrix<S>&, const Vector<S>&, int);
SADDLECHECK_FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace saddlecheck
