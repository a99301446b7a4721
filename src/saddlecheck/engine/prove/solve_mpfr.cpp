// The solver in 77 decimal digits, for programs whose scales differ by more than a double can hold.
#include <Eigen/Eigenvalues>
#include <array>

#include "saddlecheck/engine/prove/lazy_solver.hpp"
#include "saddlecheck/number/precision.hpp"
#include "saddlecheck/number/rational.hpp"
#include "saddlecheck/sdp/wide.hpp"

namespace saddlecheck::sdp {

template class InteriorPoint<Wide>;

template <>
Spectrum<Wide> spectrum_of(const Dense<Wide>& symmetric) {
  const Eigen::SelfAdjointEigenSolver<Dense<Wide>> solver(symmetric);
  return {solver.eigenvalues(), solver.eigenvectors()};
}

template <>
struct Conversion<Wide> {
  static Wide from(const Real& x) {
    Wide result;
    mpfr_set_q(result.backend().data(), to_rational(exact_below(x, default_precision)).backend().data(), MPFR_RNDN);
    return result;
  }
  static Real exact(const Wide& x) {
    Rational result;
    if (mpfr_number_p(x.backend().data()) != 0) mpfr_get_q(result.backend().data(), x.backend().data());
    const KeepExact keep;
    return to_real(result);
  }
};

Solution solve_in_mpfr(const Question& question, Effort& effort) {
  // Boost fills each of these in at its first use, with no lock.
  using Limits = std::numeric_limits<Wide>;
  static const std::array filled_in{Limits::epsilon(), Limits::min(), Limits::max(), Limits::infinity(),
                                    Limits::quiet_NaN()};
  Solution solution = LazySolver<Wide>(question, effort).solve();
  solution.is_wide = true;
  return solution;
}

}  // namespace saddlecheck::sdp
