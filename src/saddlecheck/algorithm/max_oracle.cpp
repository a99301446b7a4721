#include "saddlecheck/algorithm/max_oracle.hpp"

namespace saddlecheck {

template <class S>
S Wave<S>::value(const S& x) const {
  return is_exact_zero(a) ? k * x : a * cos(w * x + b) + k * x;
}

template <class S>
S Wave<S>::slope(const S& x) const {
  return is_exact_zero(a) ? k : k - a * w * sin(w * x + b);
}

// Rounded values pick the reply, which is sound because its true error is then measured.
template <class S>
void MaxOracleDescent<S>::step(double slack) {
  const auto values = Vector<S>::from(static_cast<int>(replies_.size()), [&](int i) { return replies_[i].value(x_); });
  const Vector<double> rough = convert<double>(values);
  int reply = argmin(-rough);
  for (int i = 0; i < rough.size(); ++i) {
    if (rough[i] >= max(rough) - slack && rough[i] < rough[reply]) reply = i;
  }
  oracle_error_ = max(oracle_error_, max(values) - values[reply]);
  x_ -= eta_ * replies_[reply].slope(x_);
}

#define INSTANTIATE(S)     \
  template struct Wave<S>; \
  template class MaxOracleDescent<S>;
SADDLECHECK_FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace saddlecheck
