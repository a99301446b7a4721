#include "saddlecheck/algorithm/leader_flow.hpp"

namespace saddlecheck {
namespace {

// h - <U, .>, whose minimum is -h*(U).
template <class S>
Objective<S> tilted(Objective<S> regulariser, const Vector<S>& scores) {
  regulariser.slope -= scores;
  return regulariser;
}

template <class S>
S excess(const Objective<S>& h, const Vector<S>& p) {
  return h(p) - minimum(h, Simplex<S>(p.size()));
}

}  // namespace

template <class S>
typename LeaderFlow<S>::Pair LeaderFlow<S>::strategies(const Pair& scores) const {
  return {argmin(tilted(regularisers.x, scores.x), Simplex<S>(payoffs.rows())),
          argmin(tilted(regularisers.y, scores.y), Simplex<S>(payoffs.columns()))};
}

template <class S>
typename LeaderFlow<S>::Pair LeaderFlow<S>::velocity(const Pair& strategies) const {
  return {-(payoffs * strategies.y), payoffs.transposed_times(strategies.x)};
}

template <class S>
S LeaderFlow<S>::fenchel_coupling(const Pair& scores, const Pair& target) const {
  return excess(tilted(regularisers.x, scores.x), target.x) + excess(tilted(regularisers.y, scores.y), target.y);
}

template struct LeaderFlow<double>;
template struct LeaderFlow<Real>;

}  // namespace saddlecheck
