#include "properties/support/hidden_convergence.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace saddlecheck {

template <class S>
HiddenConvergence<S>::HiddenConvergence(const TwoSidedPlGame<S>& latent, const Vector<S>& outputs,
                                        PerPlayer<ConditionedBall<S>> around)
    : balls(std::move(around)) {
  const TwoSidedConstants<S> inner = latent.constants();
  const Vector<S> field = latent(outputs);
  const S steepest = max(norm(latent.x_part(field)), norm(latent.y_part(field))) +
                     inner.l * (balls.x.largest * balls.x.radius + balls.y.largest * balls.y.radius);
  const auto smoothness = [&](const ConditionedBall<S>& ball) {
    return inner.l * square(ball.largest) + ball.beta * steepest;
  };
  constants = {max(smoothness(balls.x), smoothness(balls.y)), inner.mu1 * square(balls.x.least),
               inner.mu2 * square(balls.y.least)};
  path_lengths = constants.path_lengths(latent.gaps(outputs));
}

template <class S>
S HiddenConvergence<S>::load() const {
  return max(path_lengths.x / balls.x.radius, path_lengths.y / balls.y.radius);
}

HiddenConvergence<double> best_hidden_convergence(const TwoSidedPlGame<double>& latent, const Vector<double>& outputs,
                                                  const PerPlayer<Conditioning<double>>& start) {
  constexpr std::array shares{0.5, 0.25, 0.1, 0.03};
  std::vector<HiddenConvergence<double>> tried;
  for (const double x : shares) {
    for (const double y : shares) {
      tried.push_back(
          {latent, outputs, {start.x.ball(start.x.radius_losing(x)), start.y.ball(start.y.radius_losing(y))}});
    }
  }
  return std::ranges::min(tried, {}, &HiddenConvergence<double>::load);
}

template struct HiddenConvergence<double>;
template struct HiddenConvergence<Real>;

}  // namespace saddlecheck
