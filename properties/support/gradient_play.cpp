#include "properties/support/gradient_play.hpp"

namespace saddlecheck {

template <class S>
Vector<S> projected_gradient(const Domain<S>& set, const Vector<S>& x, const Vector<S>& g, const S& eta) {
  return (set.project(x + eta * g) - x) / eta;
}

template <class S>
std::vector<Vector<S>> gradient_play(const ContinuousGame<S>& game, const Vector<S>& start, const S& eta, int rounds) {
  std::vector<Vector<S>> profiles{start};
  profiles.reserve(rounds);
  while (std::ssize(profiles) < rounds) {
    const Vector<S>& x = profiles.back();
    Vector<S> next = x;
    for (int i = 0; i < game.players(); ++i) {
      next = game.with_part(i, std::move(next), game.set(i).project(game.part(i, x) + eta * game.gradient(i, x)));
    }
    profiles.push_back(std::move(next));
  }
  return profiles;
}

#define INSTANTIATE(S)                                                                                   \
  template Vector<S> projected_gradient(const Domain<S>&, const Vector<S>&, const Vector<S>&, const S&); \
  template std::vector<Vector<S>> gradient_play(const ContinuousGame<S>&, const Vector<S>&, const S&, int);
SADDLECHECK_FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace saddlecheck
