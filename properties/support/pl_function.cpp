#include "properties/support/pl_function.hpp"

namespace saddlecheck {

template <class S>
PlFunction<S> PlFunction<S>::round(const S& modulus, const Vector<S>& minimiser) {
  return {PlCurve::quadratic, Vector<S>(minimiser.size(), modulus), Matrix<S>::identity(minimiser.size()), minimiser};
}

template <class S>
S PlFunction<S>::value(const Vector<S>& x) const {
  return dot(weights, coordinates(x).map([&](const S& t) {
    return curve == PlCurve::sine ? square(t) + 3 * square(sin(t)) : square(t) / 2;
  }));
}

template <class S>
Vector<S> PlFunction<S>::gradient(const Vector<S>& x) const {
  const Vector<S> t = coordinates(x);
  return basis * Vector<S>::from(t.size(), [&](int i) {
           return weights[i] * (curve == PlCurve::sine ? 2 * t[i] + 3 * sin(2 * t[i]) : t[i]);
         });
}

template <class S>
Matrix<S> PlFunction<S>::hessian(const Vector<S>& x) const {
  const Vector<S> t = coordinates(x);
  const auto bend = [&](int i) { return curve == PlCurve::sine ? weights[i] * (2 + 6 * cos(2 * t[i])) : weights[i]; };
  return basis * Matrix<S>::diagonal(Vector<S>::from(t.size(), bend)) * basis.transposed();
}

template <class S>
S PlFunction<S>::pl_constant() const {
  S least = max(weights);
  for (const S& weight : weights) {
    if (!is_exact_zero(weight)) least = min(least, weight);
  }
  return curve == PlCurve::sine ? least * ratio<S>(175'530'985'879, 1'000'000'000'000) : least;
}

template <class S>
S PlFunction<S>::smoothness() const {
  return (curve == PlCurve::sine ? 8 : 1) * max(weights);
}

template <class S>
Vector<S> PlFunction<S>::nearest_minimiser(const Vector<S>& x) const {
  const Vector<S> t = coordinates(x);
  return centre + basis * Vector<S>::from(t.size(), [&](int i) { return is_exact_zero(weights[i]) ? t[i] : S(0); });
}

template struct PlFunction<double>;
template struct PlFunction<Real>;

}  // namespace saddlecheck
