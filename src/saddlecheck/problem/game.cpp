#include "saddlecheck/problem/game.hpp"

namespace saddlecheck {

template <class S>
CoupledGame<S>::CoupledGame(Set x_set, Set y_set, Objective<S> u, Matrix<S> coupling, Objective<S> v)
    : x_set_(std::move(x_set)),
      y_set_(std::move(y_set)),
      u_(std::move(u)),
      coupling_(std::move(coupling)),
      v_(std::move(v)) {}

template <class S>
CoupledGame<S> CoupledGame<S>::matrix_game(const Matrix<S>& m) {
  return {std::make_shared<Simplex<S>>(m.rows()), std::make_shared<Simplex<S>>(m.columns()), Objective<S>(m.rows()), m,
          Objective<S>(m.columns())};
}

template <class S>
Objective<S> CoupledGame<S>::x_loss(const Vector<S>& y) const {
  Objective<S> loss = u_;
  loss.slope += coupling_ * y;
  loss.constant -= v_(y);
  return loss;
}

template <class S>
Objective<S> CoupledGame<S>::y_loss(const Vector<S>& x) const {
  Objective<S> loss = v_;
  loss.slope -= coupling_.transposed_times(x);
  loss.constant -= u_(x);
  return loss;
}

template <class S>
FenchelGame<S>::FenchelGame(const Conjugable<S>& f, const Domain<S>& set, Objective<S> psi)
    : conjugate_(f.conjugate()), set_(&set), space_(set.dimension()), psi_(std::move(psi)) {}

template <class S>
Objective<S> FenchelGame<S>::x_loss(const Vector<S>& y) const {
  Objective<S> loss = psi_;
  loss.slope += y;
  loss.constant -= conjugate_->value(y);
  return loss;
}

template <class S>
Objective<S> FenchelGame<S>::y_loss(const Vector<S>& x) const {
  Objective<S> loss(-x);
  loss.constant = -psi_(x);
  loss.terms.push_back({1, conjugate_.get()});
  return loss;
}

#define INSTANTIATE(S)           \
  template class CoupledGame<S>; \
  template class FenchelGame<S>;
SADDLECHECK_FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace saddlecheck
