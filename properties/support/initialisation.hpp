// Networks with Gaussian weights, and a test of how often they fail a bound. All of it is statistics in `double`:
// evidence, which certifies nothing.
#pragma once

#include <cstdint>
#include <random>

#include "properties/support/network.hpp"

namespace saddlecheck {

// The same seed gives the same numbers on every platform.
class Gaussians {
 public:
  explicit Gaussians(std::uint64_t seed) : bits_(seed) {}

  Vector<double> vector(int size, double deviation = 1);
  Matrix<double> matrix(int rows, int columns, double deviation = 1);
  Vector<double> direction(int size);
  // W with this deviation, and w with variance 1 / width.
  Vector<double> weights(const WeightNetwork<double>& network, double deviation = 1);

 private:
  std::mt19937_64 bits_;
};

// K = E[sin(X'z) sin(X'z)'] for z with independent entries of this deviation, when X has unit columns.
Matrix<double> sine_kernel(const Matrix<double>& data, double deviation);

inline constexpr double rejection_level = 1e-9;

// Whether so many failures are at least as likely as that level, if each has the probability `bound`.
bool is_plausible_failure_count(int failures, int trials, double bound);

// In how many trials convergence is certified from the start, for two sine networks with data I_n, in the latent game
// with eps = 1, A = I/2 and a saddle of two random unit vectors.
int certified_starts(int n, int width, int trials, Gaussians& gaussians);

}  // namespace saddlecheck
