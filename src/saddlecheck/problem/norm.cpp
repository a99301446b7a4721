#include "saddlecheck/problem/norm.hpp"

namespace saddlecheck {
namespace {

template <class S>
S lp_norm(const Vector<S>& x, const S& p) {
  if (x.size() == 1 || p == 2) return norm(x);
  return pow(sum_over(x.size(), [&](int i) { return pow(abs(x[i]), p); }), 1 / p);
}

}  // namespace

template <class S>
S Norm<S>::operator()(const Vector<S>& x) const {
  return is_l1_ ? sum(abs(x)) : lp_norm(x, p_);
}

template <class S>
S Norm<S>::dual(const Vector<S>& g) const {
  return is_l1_ ? max(abs(g)) : lp_norm(g, p_ / (p_ - 1));
}

template class Norm<double>;
template class Norm<Real>;

}  // namespace saddlecheck
