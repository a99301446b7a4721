#include "properties/support/initialisation.hpp"

#include <gtest/gtest.h>

#include "properties/support/hidden_convergence.hpp"
#include "saddlecheck/number/spectrum.hpp"

namespace saddlecheck {
namespace initialisation_test {

TEST(Initialisation, AFailureRateIsRejectedOnlyFarInTheTail) {
  // 2^-30 is the first power of two below the level.
  EXPECT_TRUE(is_plausible_failure_count(29, 29, 0.5));
  EXPECT_FALSE(is_plausible_failure_count(30, 30, 0.5));
  EXPECT_TRUE(is_plausible_failure_count(0, 30, 0));
  EXPECT_TRUE(is_plausible_failure_count(30, 30, 1.5));
}

TEST(Initialisation, AboutOneInAHundredNarrowNetworksIsBadlyConditioned) {
  const WeightNetwork<double> network({}, Matrix<double>::identity(2), 32);
  const double k0 = min(symmetric_eigenvalues(sine_kernel(network.data, 1)));
  EXPECT_NEAR(k0, 0.432332358, 1e-9);
  Gaussians gaussians(1);
  int failures = 0;
  for (int trial = 0; trial < 10'000; ++trial) {
    if (squared_srow(network.features(gaussians.weights(network)).transposed()) <= 16 * k0) ++failures;
  }
  EXPECT_NEAR(failures, 105, 45);
}

TEST(Initialisation, AWideCertifiedGameConvergesInsideItsBalls) {
  const WeightNetwork<double> network({}, Matrix<double>::identity(2), 200);
  Gaussians gaussians(1);
  const Vector<double> x = gaussians.weights(network);
  const Vector<double> y = gaussians.weights(network);
  const Vector<double> outputs = concatenate(network(x), network(y));
  const auto planted_at = [&](double distance) {
    return QuadraticPlGame<double>::regularised(
        1, {{0.3, -0.4}, {0.4, 0.3}},
        {network(x) + distance * gaussians.direction(2), network(y) + distance * gaussians.direction(2)});
  };
  const PerPlayer<Conditioning<double>> start{{network, x, jacobian_lipschitz(network, x)},
                                              {network, y, jacobian_lipschitz(network, y)}};
  EXPECT_FALSE(best_hidden_convergence(planted_at(1), outputs, start).is_certified());

  const QuadraticPlGame<double> latent = planted_at(0.02);
  // Small balls allow longer steps than those of least load.
  const HiddenConvergence<double> certificate(
      latent, outputs, {start.x.ball(start.x.radius_losing(0.1)), start.y.ball(start.y.radius_losing(0.1))});
  EXPECT_LE(best_hidden_convergence(latent, outputs, start).load(), certificate.load());
  ASSERT_TRUE(certificate.is_certified());
  const HiddenGame<double> game(latent, network, network);
  AlternatingGda<double> method(game, concatenate(x, y), certificate.constants.largest_steps());
  method.run(2000);
  EXPECT_LT(latent.gaps(game.outputs(method.point())).potential(), 1e-12 * latent.gaps(outputs).potential());
  EXPECT_LT(norm(method.x() - x), certificate.path_lengths.x);
  EXPECT_LT(norm(method.y() - y), certificate.path_lengths.y);
}

}  // namespace initialisation_test
}  // namespace saddlecheck
