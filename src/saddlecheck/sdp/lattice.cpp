#include "saddlecheck/sdp/lattice.hpp"

#include <Eigen/Jacobi>
#include <Eigen/QR>

namespace saddlecheck::sdp {

void reduce_lattice(const Dense<double>& map, Dense<double>& basis, WorkMeter& meter) {
  constexpr double least_gain = 0.95;
  const int n = static_cast<int>(basis.cols());
  const Eigen::HouseholderQR<Dense<double>> qr(Dense<double>(map * basis));
  Dense<double> r = qr.matrixQR().topRows(n).triangularView<Eigen::Upper>();
  const auto shorten = [&](int k, int by) {
    if (!(std::abs(r(by, k)) > 0.51 * std::abs(r(by, by)))) return;
    const double multiple = -std::round(r(by, k) / r(by, by));
    add_multiple(&r(0, k), multiple, &r(0, by), by + 1);
    add_multiple(&basis(0, k), multiple, &basis(0, by), n);
  };
  int steps = 0;
  for (int k = 1; k < n && steps < 100 * n * n; ++steps) {
    for (int by = k - 1; by >= 0; --by) shorten(k, by);
    if (!(r.col(k).segment(k - 1, 2).squaredNorm() < least_gain * r(k - 1, k - 1) * r(k - 1, k - 1))) {
      ++k;
      continue;
    }
    r.col(k).head(k + 1).swap(r.col(k - 1).head(k + 1));
    basis.col(k).swap(basis.col(k - 1));
    Eigen::JacobiRotation<double> rotation;
    rotation.makeGivens(r(k - 1, k - 1), r(k, k - 1));
    r.rightCols(n - k + 1).applyOnTheLeft(k - 1, k, rotation.adjoint());
    k = std::max(k - 1, 1);
  }
  meter.add(1000 + std::pow(n, 3) + 5.0 * n * steps);
}

}  // namespace saddlecheck::sdp
