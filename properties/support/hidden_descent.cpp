#include "properties/support/hidden_descent.hpp"

#include "saddlecheck/number/elimination.hpp"

namespace saddlecheck {
namespace {

// J^+ v = J'(JJ')^-1 v
template <class S>
Vector<S> least_preimage(const SmoothMap<S>& map, const Vector<S>& at, const Vector<S>& v) {
  return map.pull_back(at, inverse(map.gram(at)) * v);
}

}  // namespace

template <class S>
Vector<S> PreconditionedHiddenDescent<S>::next() {
  const Vector<S>& w = this->point();
  const Vector<S> field = game_->latent(game_->outputs(w));
  return w - eta_ * concatenate(least_preimage(game_->x_map, game_->x_part(w), game_->latent.x_part(field)),
                                least_preimage(game_->y_map, game_->y_part(w), game_->latent.y_part(field)));
}

template class PreconditionedHiddenDescent<double>;
template class PreconditionedHiddenDescent<Real>;

}  // namespace saddlecheck
