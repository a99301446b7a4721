// Preconditioned hidden gradient descent (Sakos, Vlatakis-Gkaragkounis, Mertikopoulos and Piliouras 2023):
//
//   w_{t+1} = w_t - eta J^+ V(c(w_t)),
//
// where c = (F, G) are the players' maps, J^+ is the pseudo-inverse of their Jacobian and V is the latent game's field.
#pragma once

#include "properties/support/smooth_map.hpp"
#include "saddlecheck/algorithm/game_dynamics.hpp"

namespace saddlecheck {

// The game must outlive it. A step is `Undefined` where J lacks full row rank.
template <class S>
class PreconditionedHiddenDescent final : public Dynamics<S> {
 public:
  PreconditionedHiddenDescent(const HiddenGame<S>& game, const Vector<S>& start, S eta)
      : Dynamics<S>(start), game_(&game), eta_(std::move(eta)) {}

 private:
  Vector<S> next() override;

  const HiddenGame<S>* game_;
  S eta_;
};

}  // namespace saddlecheck
