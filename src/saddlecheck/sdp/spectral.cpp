#include "saddlecheck/sdp/spectral.hpp"

#include <Eigen/Eigenvalues>

namespace saddlecheck::sdp {

template <>
Spectrum<double> spectrum_of(const Dense<double>& symmetric) {
  const Eigen::SelfAdjointEigenSolver<Dense<double>> solver(symmetric);
  return {solver.eigenvalues(), solver.eigenvectors()};
}

double least_eigenvalue(const Dense<double>& symmetric) {
  return Eigen::SelfAdjointEigenSolver<Dense<double>>(symmetric, Eigen::EigenvaluesOnly).eigenvalues()[0];
}

}  // namespace saddlecheck::sdp
