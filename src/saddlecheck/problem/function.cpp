#include "saddlecheck/problem/function.hpp"

namespace saddlecheck {

template <class S>
Vector<S> Function<S>::argmin_tilted(const Vector<S>& /*tilt*/) const {
  throw std::invalid_argument("this function has no closed-form minimiser");
}

template <class S>
S Function<S>::bregman(const Vector<S>& z, const Vector<S>& u) const {
  return value(z) - value(u) - dot(gradient(u), z - u);
}

template class Function<double>;
template class Function<Real>;

}  // namespace saddlecheck
