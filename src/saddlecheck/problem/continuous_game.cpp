#include "saddlecheck/problem/continuous_game.hpp"

namespace saddlecheck {

template <class S>
S RidgeSum<S>::value(const Vector<S>& x) const {
  S total = 0;
  for (const auto& [shape, weight, direction, phase] : ridges) {
    const S t = dot(direction, x) + phase;
    total += weight * (shape == Shape::sine ? sin(t) : shape == Shape::square ? square(t) / 2 : t);
  }
  return total;
}

template <class S>
Vector<S> RidgeSum<S>::gradient(const Vector<S>& x) const {
  Vector<S> total(x.size());
  for (const auto& [shape, weight, direction, phase] : ridges) {
    const S t = dot(direction, x) + phase;
    total.add(weight * (shape == Shape::sine ? cos(t) : shape == Shape::square ? t : S(1)), direction);
  }
  return total;
}

template <class S>
ContinuousGame<S>::ContinuousGame(std::vector<Set> sets, std::vector<RidgeSum<S>> utilities)
    : sets_(std::move(sets)), utilities_(std::move(utilities)), starts_{0} {
  for (const Set& own : sets_) starts_.push_back(starts_.back() + own->dimension());
}

template <class S>
Vector<S> ContinuousGame<S>::with_part(int i, Vector<S> x, const Vector<S>& y) const {
  std::ranges::copy(y, x.begin() + starts_[i]);
  return x;
}

template <class S>
S ContinuousGame<S>::largest_slope(const typename RidgeSum<S>::Ridge& ridge) const {
  if (ridge.shape != RidgeSum<S>::Shape::square) return 1;
  S least = ridge.phase;
  S most = ridge.phase;
  for (int i = 0; i < players(); ++i) {
    const Vector<S> own = part(i, ridge.direction);
    least += dot(own, set(i).argmin_linear(own));
    most += dot(own, set(i).argmin_linear(-own));
  }
  return max(-least, most);
}

template <class S>
S ContinuousGame<S>::gradient_bound(int i) const {
  S total = 0;
  for (const auto& ridge : utilities_[i].ridges) {
    total += abs(ridge.weight) * norm(part(i, ridge.direction)) * largest_slope(ridge);
  }
  return total;
}

template <class S>
S ContinuousGame<S>::smoothness(int i) const {
  S total = 0;
  for (const auto& ridge : utilities_[i].ridges) {
    if (ridge.shape != RidgeSum<S>::Shape::line) total += abs(ridge.weight) * sqnorm(part(i, ridge.direction));
  }
  return total;
}

#define INSTANTIATE(S)         \
  template struct RidgeSum<S>; \
  template class ContinuousGame<S>;
SADDLECHECK_FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace saddlecheck
