// Random starting weights. Each statement has an exact part, which can be refuted, and a Gaussian sample, which cannot.
#include "properties/support/initialisation.hpp"

#include <limits>

#include "properties/pl-hidden/setups.hpp"
#include "properties/pl-hidden/suite.hpp"
#include "saddlecheck/number/spectrum.hpp"

namespace saddlecheck::pl_hidden {
namespace {

constexpr int trials = 64;

// A sample is evidence and no counterexample, so one that speaks against a statement leaves it undecided.
void require_plausible(bool is_plausible, const std::string& what) {
  if (!is_plausible)
    throw Undefined("a Gaussian sample rejects " + what + " at the level 1e-9, which certifies nothing");
}

template <class S>
Gaussians draw_sample(Case<S>& c) {
  return Gaussians(c.draw("sample", integers<S>(0, std::numeric_limits<int>::max())));
}

template <class S>
S chernoff_bound(int m, int n, const S& k0) {
  return n * exp(-m * k0 / (8 * n));
}

void sample_features(const Matrix<double>& data, int m, double deviation, Gaussians gaussians) {
  const int n = data.columns();
  const WeightNetwork<double> network({}, data, m);
  const Vector<double> kernel = symmetric_eigenvalues(sine_kernel(data, deviation));
  int failures = 0;
  double mean_trace = 0;
  for (int trial = 0; trial < trials; ++trial) {
    const Matrix<double> features = network.features(gaussians.weights(network, deviation));
    if (squared_srow(features.transposed()) <= m * min(kernel) / 2) ++failures;
    mean_trace += sqnorm(features.entries()) / (trials * m);
  }
  require_plausible(is_plausible_failure_count(failures, trials, chernoff_bound(m, n, min(kernel))),
                    "the bound on the probability");
  // Hoeffding's inequality, for a mean of terms in [0, n].
  require_plausible(2 * exp(-2 * trials * m * square((mean_trace - sum(kernel)) / n)) >= rejection_level,
                    "the second moment");
}

// The bound holds for rows of any distribution. For one with two atoms, the probability is a finite sum.
template <class S>
void check_two_atoms(Case<S>& c, const Matrix<S>& atom_features, int m) {
  const S chance = c.draw("chance", inside<S>(1));
  const auto least_eigenvalue = [&](const S& first, const S& second) {
    return min(
        symmetric_eigenvalues(atom_features.transposed() * Matrix<S>::diagonal({first, second}) * atom_features));
  };
  const S k0 = least_eigenvalue(chance, 1 - chance);
  if (k0 < ratio<S>(1, 1024)) return;
  S failure = 0;
  S term = pow(1 - chance, S(m));
  for (int count = 0; count <= m; ++count) {
    // A case that intervals leave open counts as a success, so that the sum is never too large.
    if (exact_above(least_eigenvalue(count, m - count) - m * k0 / 2) <= 0) failure += term;
    term *= chance * (m - count) / ((1 - chance) * (count + 1));
  }
  c.check_le("two-atoms", failure, chernoff_bound(m, atom_features.columns(), k0));
}

template <class S>
void neural_conditioning(Case<S>& c) {
  const int n = c.draw("n", integers<S>(1, 2));
  const int d = c.draw("d", sizes<S>(3, n));
  const int m = c.draw("m", Integers<S>{1, 1024, 96});
  const Activation<S> psi = draw_activation(c);
  const WeightNetwork<S> pair(psi, c.draw("X", unit_columns<S>(d, n)), 2);
  const Vector<S> atoms = c.draw("atoms", moderate_matrices<S>(2, d)).entries();
  const auto squared_output = [&](const S& w1, const S& w2) { return sqnorm(pair(concatenate(atoms, {w1, w2}))); };
  const Matrix<S> features = pair.features(concatenate(atoms, Vector<S>(2)));

  check_two_atoms(c, features, m);
  // Only the covariance of w matters, and random signs have that of a Gaussian.
  c.check_eq("second-moment", (squared_output(1, 1) + squared_output(1, -1)) / 2, sqnorm(features.entries()));
  const double deviation = to_double(c.draw("s1", reals<S>(ratio<S>(1, 4), 4)));
  sample_features(convert<double>(pair.data), m, deviation, draw_sample(c));
}

void sample_input_jacobians(int k, int d, double t, Gaussians gaussians) {
  const int m = 2 * d;
  const InputNetwork<double> network({}, gaussians.matrix(m, d, 1 / std::sqrt(m)), {});
  const Matrix<double> M = network.inner_jacobian(gaussians.direction(d));
  const Vector<double> inner = singular_values(M);
  const double spread = std::sqrt(k) + t;
  int failures = 0;
  for (int trial = 0; trial < trials; ++trial) {
    const Vector<double> s = singular_values(gaussians.matrix(k, m) * M);
    if (min(s) < min(inner) * (std::sqrt(d) - spread) || max(s) > max(inner) * (std::sqrt(d) + spread)) ++failures;
  }
  require_plausible(is_plausible_failure_count(failures, trials, 2 * exp(-square(t) / 2)),
                    "the bound on the probability");
}

// J = (W2 U)(U'M) for an orthonormal basis U of the range of M, and it is W2 U that is Gaussian.
template <class S>
void input_conditioning(Case<S>& c) {
  const int k = c.draw("k", sizes<S>(2));
  const int d = c.draw("d", sizes<S>(3, k));
  const Player<S> player = Architecture<S>{false, draw_activation(c), d, k}.draw(c, only_player, d);
  const auto& network = dynamic_cast<const InputNetwork<S>&>(*player.map);
  const Matrix<S> M = network.inner_jacobian(player.start);
  const Vector<S> inner = squared_singular_values(M);
  c.assume(min(inner) > ratio<S>(1, 1 << 20), "srow(M') > 1/1024");
  const Matrix<S> projected = network.outer * M * inverse(M.transposed() * M) * M.transposed();
  const Vector<S> outer = squared_singular_values(projected);
  const Vector<S> whole = squared_singular_values(network.jacobian(player.start));

  c.check_le("srow", min(outer) * min(inner), min(whole));
  c.check_le("norm", max(whole), max(outer) * max(inner));
  const int sampled_d = c.draw("sampled d", sizes<S>(16, k));
  const double t = to_double(c.draw("t", reals<S>(1, 4)));
  sample_input_jacobians(k, sampled_d, t, draw_sample(c));
}

Table width(std::uint64_t seed) {
  constexpr int starts = 20;
  constexpr std::array widths{1024, 2048, 4096, 8192, 16384};
  Gaussians gaussians(seed);
  Table table{{"n"}, {}};
  for (const int m : widths) table.columns.push_back("m = " + std::to_string(m));
  table.columns.emplace_back("least m with 90%");
  for (const int n : {2, 4, 8}) {
    std::vector<std::string> row{std::to_string(n)};
    std::optional<int> enough;
    for (const int m : widths) {
      const int certified = certified_starts(n, m, starts, gaussians);
      row.push_back(std::to_string(certified) + "/" + std::to_string(starts));
      if (!enough && 10 * certified >= 9 * starts) enough = m;
    }
    row.push_back(enough ? std::to_string(*enough) : "above " + std::to_string(widths.back()));
    table.rows.push_back(std::move(row));
  }
  return table;
}

}  // namespace

void add_initialisation(Catalogue& catalogue) {
  catalogue.add({"neural.init.conditioning", {neural_conditioning<double>, neural_conditioning<Real>}, {}, 0.02});
  catalogue.add({"input.init.conditioning", {input_conditioning<double>, input_conditioning<Real>}, {}, 0.04});
  catalogue.add({.id = "neural.width", .body = {}, .measure = width});
}

}  // namespace saddlecheck::pl_hidden
