#include "saddlecheck/algorithm/game_dynamics.hpp"

namespace saddlecheck {

template <class S>
void Dynamics<S>::step() {
  Vector<S> following = next();
  previous_ = std::exchange(point_, std::move(following));
  ++steps_;
}

template <class S>
void Dynamics<S>::run(int steps) {
  for (int t = 0; t < steps; ++t) step();
}

template <class S>
void Dynamics<S>::restart(Vector<S> point, Vector<S> previous) {
  point_ = std::move(point);
  previous_ = std::move(previous);
  steps_ = 0;
}

template <class S>
SimultaneousGda<S>::SimultaneousGda(const SmoothPayoff<S>& f, const Vector<S>& start, const PerPlayer<S>& eta, S beta)
    : SimultaneousGda(f, start, eta.y, std::move(beta)) {
  for (int i = 0; i < f.x_dimension(); ++i) eta_[i] = eta.x;
}

template <class S>
Vector<S> SimultaneousGda<S>::next() {
  Vector<S> w = this->point();
  const Vector<S> field = v_->value(w);
  for (int i = 0; i < w.size(); ++i) w[i] -= eta_[i] * field[i];
  w.add(beta_, this->velocity());
  return w;
}

template <class S>
Vector<S> AlternatingGda<S>::next() {
  const Vector<S> velocity = this->velocity();
  const Vector<S> old_x = x();
  const Vector<S> old_y = y();
  const Vector<S> new_x = old_x - eta_.x * f_->x_gradient(old_x, old_y) + beta_.x * f_->x_part(velocity);
  const Vector<S> new_y = old_y + eta_.y * f_->y_gradient(new_x, old_y) + beta_.y * f_->y_part(velocity);
  return concatenate(new_x, new_y);
}

template <class S>
Vector<S> Extragradient<S>::step_with_field_at(const Vector<S>& query) const {
  const Vector<S> free = this->point() - eta_ * v_->value(query);
  return set_ != nullptr ? set_->project(free) : free;
}

template <class S>
Vector<S> Extragradient<S>::next() {
  midpoint_ = step_with_field_at(this->point());
  return step_with_field_at(midpoint_);
}

template <class S>
Vector<S> OptimisticGradient<S>::next() {
  const Vector<S> before = this->steps() == 0 ? v_->value(this->previous()) : last_value_;
  last_value_ = v_->value(this->point());
  return this->point() - 2 * eta_ * last_value_ + eta_ * before;
}

template <class S>
Vector<S> ProximalPoint<S>::next() {
  return v_->resolvent(this->point(), eta_);
}

#define INSTANTIATE(S)                  \
  template class Dynamics<S>;           \
  template class SimultaneousGda<S>;    \
  template class AlternatingGda<S>;     \
  template class Extragradient<S>;      \
  template class OptimisticGradient<S>; \
  template class ProximalPoint<S>;
SADDLECHECK_FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace saddlecheck
