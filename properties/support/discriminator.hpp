// The objective of a generative adversarial game on a finite sample space (Goodfellow et al. 2014).
#pragma once

#include "saddlecheck/number/vector.hpp"

namespace saddlecheck {

// sum p_j ln d_j + q_j ln(1 - d_j), for data p, a model q and a discriminator d with entries in (0, 1).
template <class S>
S discriminator_value(const Vector<S>& p, const Vector<S>& q, const Vector<S>& d) {
  return sum_over(d.size(), [&](int j) { return p[j] * log(d[j]) + q[j] * log(1 - d[j]); });
}

template <class S>
Vector<S> best_discriminator(const Vector<S>& p, const Vector<S>& q) {
  return Vector<S>::from(p.size(), [&](int j) { return p[j] / (p[j] + q[j]); });
}

}  // namespace saddlecheck
