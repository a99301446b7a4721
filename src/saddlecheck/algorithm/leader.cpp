#include "saddlecheck/algorithm/leader.hpp"

namespace saddlecheck {

template <class S>
Leader<S> Leader<S>::ftl(const Domain<S>& set, Vector<S> first) {
  Leader learner(set, Sight::past, Objective<S>(set.dimension()));
  learner.first_ = std::move(first);
  return learner;
}

template <class S>
Leader<S> Leader<S>::ftl_plus(const Domain<S>& set) {
  return {set, Sight::loss, Objective<S>(set.dimension())};
}

template <class S>
Leader<S> Leader<S>::optimistic_ftl(const Domain<S>& set) {
  return {set, Sight::hint, Objective<S>(set.dimension())};
}

template <class S>
Leader<S> Leader<S>::ftrl(const Domain<S>& set, const Objective<S>& regulariser, const S& eta) {
  return {set, Sight::past, regulariser.scaled(1 / eta)};
}

template <class S>
Leader<S> Leader<S>::ftrl_plus(const Domain<S>& set, const Objective<S>& regulariser, const S& eta) {
  return {set, Sight::loss, regulariser.scaled(1 / eta)};
}

template <class S>
Leader<S> Leader<S>::optimistic_ftrl(const Domain<S>& set, const Objective<S>& regulariser, const S& eta) {
  return {set, Sight::hint, regulariser.scaled(1 / eta)};
}

template <class S>
Vector<S> Leader<S>::leader() const {
  return first_ ? *first_ : argmin(total_, *set_);
}

template <class S>
Vector<S> Leader<S>::play(const S& weight, const Objective<S>* preview) {
  return preview == nullptr ? leader() : argmin(total_.plus(weight, *preview), *set_);
}

template <class S>
void Leader<S>::learn(const S& weight, const Objective<S>& loss) {
  total_.add(weight, loss);
  first_.reset();
}

template class Leader<double>;
template class Leader<Real>;

}  // namespace saddlecheck
