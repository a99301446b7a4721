#include "saddlecheck/sdp/spectral.hpp"

#include <Eigen/Eigenvalues>
#include <Eigen/QR>

#include "saddlecheck/sdp/cholesky.hpp"

namespace saddlecheck::sdp {

template <>
Spectrum<double> spectrum_of(const Dense<double>& symmetric) {
  const Eigen::SelfAdjointEigenSolver<Dense<double>> solver(symmetric);
  return {solver.eigenvalues(), solver.eigenvectors()};
}

double least_eigenvalue(const BlockDiagonal<double>& symmetric, double ceiling) {
  BlockDiagonal<double> shifted = symmetric;
  double least = ceiling;
  for (int b = 0; b < symmetric.blocks(); ++b) {
    // Most blocks have no lower eigenvalue, which a factorisation shows sooner.
    shifted.block(b).diagonal().array() -= least;
    if (factor_definite(shifted.block(b))) continue;
    const Eigen::SelfAdjointEigenSolver<Dense<double>> solver(Dense<double>(symmetric.block(b)),
                                                              Eigen::EigenvaluesOnly);
    least = std::min(least, solver.eigenvalues()[0]);
  }
  return least;
}

std::optional<Balance> balance_of(const BlockDiagonal<double>& m) {
  Balance balance{m, BlockDiagonal<double>::identity(m.places), Column<double>(m.places.back().first_row)};
  for (int b = 0; b < m.blocks(); ++b) {
    auto roots = balance.roots.segment(m.places[b].first_row, m.size(b));
    if (m.size(b) == 1) {
      roots[0] = std::sqrt(*m.data(b));
      *balance.upper.data(b) = 1 / std::sqrt(roots[0]);
      continue;
    }
    const Spectrum<double> spectrum = spectrum_of<double>(m.block(b));
    roots = spectrum.values.cwiseSqrt();
    const Eigen::HouseholderQR<Dense<double>> qr(
        Dense<double>(roots.cwiseSqrt().cwiseInverse().asDiagonal() * spectrum.vectors.transpose()));
    balance.upper.block(b) = qr.matrixQR().triangularView<Eigen::Upper>();
    balance.rotation.block(b) = Dense<double>(qr.householderQ());
  }
  if (!(balance.roots.array() > 0).all()) return std::nullopt;
  return balance;
}

}  // namespace saddlecheck::sdp
