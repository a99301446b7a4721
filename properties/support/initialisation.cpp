#include "properties/support/initialisation.hpp"

#include <boost/math/distributions/binomial.hpp>
#include <boost/random/normal_distribution.hpp>

#include "properties/support/hidden_convergence.hpp"

namespace saddlecheck {

Vector<double> Gaussians::vector(int size, double deviation) {
  boost::random::normal_distribution<double> normal(0, deviation);
  return Vector<double>::from(size, [&](int) { return normal(bits_); });
}

Matrix<double> Gaussians::matrix(int rows, int columns, double deviation) {
  return {rows, columns, vector(rows * columns, deviation)};
}

Vector<double> Gaussians::direction(int size) {
  const Vector<double> x = vector(size);
  return x / norm(x);
}

Vector<double> Gaussians::weights(const WeightNetwork<double>& network, double deviation) {
  Vector<double> inner = vector(network.width * network.data.rows(), deviation);
  return concatenate(std::move(inner), vector(network.width, 1 / std::sqrt(network.width)));
}

Matrix<double> sine_kernel(const Matrix<double>& data, double deviation) {
  const double variance = square(deviation);
  const auto entry = [&](double angle) { return (exp(variance * (angle - 1)) - exp(-variance * (angle + 1))) / 2; };
  return {data.columns(), data.columns(), (data.transposed() * data).entries().map(entry)};
}

bool is_plausible_failure_count(int failures, int trials, double bound) {
  if (bound >= 1 || failures == 0) return true;
  return cdf(complement(boost::math::binomial(trials, bound), failures - 1)) >= rejection_level;
}

int certified_starts(int n, int width, int trials, Gaussians& gaussians) {
  const Matrix<double> identity = Matrix<double>::identity(n);
  const WeightNetwork<double> network({}, identity, width);
  int certified = 0;
  for (int trial = 0; trial < trials; ++trial) {
    const Vector<double> x = gaussians.weights(network);
    const Vector<double> y = gaussians.weights(network);
    const auto latent =
        QuadraticPlGame<double>::regularised(1, 0.5 * identity, {gaussians.direction(n), gaussians.direction(n)});
    const PerPlayer<Conditioning<double>> start{{network, x, jacobian_lipschitz(network, x)},
                                                {network, y, jacobian_lipschitz(network, y)}};
    if (best_hidden_convergence(latent, concatenate(network(x), network(y)), start).is_certified()) ++certified;
  }
  return certified;
}

}  // namespace saddlecheck
