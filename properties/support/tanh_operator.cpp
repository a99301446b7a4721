#include "properties/support/tanh_operator.hpp"

#include <stdexcept>

#include "saddlecheck/number/elimination.hpp"
#include "saddlecheck/number/precision.hpp"

namespace saddlecheck {
namespace {

constexpr int max_newton_steps = 200;
constexpr double least_damping = 0x1p-12;

// z + eta v(z) = w
template <class S>
struct ImplicitStep {
  const TanhOperator<S>& v;
  const Vector<S>& w;
  const S& eta;

  Vector<S> residual(const Vector<S>& z) const { return z + eta * v(z) - w; }
  Vector<S> newton_direction(const Vector<S>& z) const {
    return solve(Matrix<S>::identity(z.size()) + eta * v.jacobian(z), -residual(z)).value_or(Vector<S>(z.size()));
  }
};

Vector<double> solution(const ImplicitStep<double>& equation) {
  Vector<double> z = equation.v.zero;
  for (int k = 0; k < max_newton_steps; ++k) {
    const double error = sqnorm(equation.residual(z));
    const Vector<double> direction = equation.newton_direction(z);
    if (sqnorm(direction) <= 0x1p-100 * sqnorm(z)) break;
    double share = 1;
    while (share >= least_damping && !(sqnorm(equation.residual(z + share * direction)) < (1 - share / 2) * error)) {
      share /= 2;
    }
    if (share < least_damping) break;
    z.add(share, direction);
  }
  return z;
}

// The map z + eta v(z) expands distances, so the solution is within |residual| of any point, however that was found.
Vector<Real> solution(const ImplicitStep<Real>& equation) {
  const TanhOperator<Real>& v = equation.v;
  if (equation.eta < 0 || v.bend < 0 || !is_positive_semidefinite(v.matrix + v.matrix.transposed())) {
    throw std::invalid_argument("a non-linear implicit step needs a monotone field and a positive step");
  }
  const TanhOperator<double> rough(convert<double>(v.matrix), to_double(v.bend), convert<double>(v.zero));
  const Vector<double> guess = solution({rough, convert<double>(equation.w), to_double(equation.eta)});
  Vector<Real> z = std::isfinite(sqnorm(guess)) ? convert<Real>(guess) : v.zero;
  for (int good_bits = 24; good_bits < Precision::bits(); good_bits *= 2) {
    z = (z + equation.newton_direction(z)).map([](const Real& entry) { return exact_below(entry, Precision::bits()); });
  }
  const Real radius = exact_above(sum(abs(equation.residual(z))));
  return z + Vector<Real>(z.size(), hull(-radius, radius));
}

}  // namespace

template <class S>
Vector<S> TanhOperator<S>::value(const Vector<S>& w) const {
  const Vector<S> e = w - zero;
  if (is_exact_zero(bend)) return matrix * e;
  return matrix * e + bend * e.map([](const S& entry) { return tanh(entry); });
}

template <class S>
Matrix<S> TanhOperator<S>::jacobian(const Vector<S>& w) const {
  if (is_exact_zero(bend)) return matrix;
  return matrix + Matrix<S>::diagonal((w - zero).map([&](const S& entry) { return bend * (1 - square(tanh(entry))); }));
}

template <class S>
Vector<S> TanhOperator<S>::resolvent(const Vector<S>& w, const S& eta) const {
  if (is_exact_zero(bend)) return AffineOperator<S>::vanishing_at(matrix, zero).resolvent(w, eta);
  return solution(ImplicitStep<S>{*this, w, eta});
}

template struct TanhOperator<double>;
template struct TanhOperator<Real>;

}  // namespace saddlecheck
