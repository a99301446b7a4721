#include "properties/support/linearisation.hpp"

#include <algorithm>

#include "saddlecheck/number/elimination.hpp"
#include "saddlecheck/number/precision.hpp"

namespace saddlecheck {
namespace {

Matrix<Real> step_matrix(Dynamics<Real>& method) {
  const KeepExact exact;
  const int n = method.point().size();
  const auto image = [&](const Vector<Real>& state) {
    method.restart(state.segment(0, n), state.segment(n, n));
    method.step();
    return concatenate(method.point(), method.previous());
  };
  const Vector<Real> drift = image(Vector<Real>(2 * n));
  Matrix<Real> step(2 * n, 2 * n);
  for (int j = 0; j < 2 * n; ++j) {
    const Vector<Real> column = image(Vector<Real>::unit(2 * n, j)) - drift;
    for (int i = 0; i < 2 * n; ++i) step(i, j) = column[i];
  }
  method.restart(Vector<Real>(n), Vector<Real>(n));
  return step;
}

// The first dependence among start, M start, M^2 start, ...
Polynomial orbit_polynomial(const Matrix<Real>& m, const Vector<Real>& start) {
  const KeepExact exact;
  Vector<Real> orbit = start;
  Vector<Real> last = start;
  for (int length = 1;; ++length) {
    const auto dependences = null_space(Matrix<Real>(length, start.size(), orbit).transposed());
    if (!dependences.empty()) return Polynomial(dependences.front());
    last = m * last;
    orbit = concatenate(std::move(orbit), last);
  }
}

int zero_roots(const Polynomial& p) {
  int count = 0;
  while (p[count] == 0) ++count;
  return count;
}

// Graeffe's step: p(z) p(-z) is even, and as a polynomial in z^2 its roots are the squares of those of p.
Polynomial with_squared_roots(const Polynomial& p) {
  const Polynomial even = p * p.of({0, -1});
  return Polynomial(Vector<Real>::from(p.degree() + 1, [&](int k) { return even[2 * k]; }));
}

}  // namespace

Growth orbit_growth(const Matrix<Real>& m, const Vector<Real>& start) {
  const Polynomial p = orbit_polynomial(m, start);
  const CircleCounts counts = count_by_circle(p);
  if (counts.outside > 0) return Growth::geometric;
  if (counts.on == 0) return Growth::decays;
  const Polynomial repeated = gcd(p, p.derivative());
  if (count_by_circle(repeated).on == 0) return Growth::bounded;
  return count_by_circle(gcd(repeated, repeated.derivative())).on == 0 ? Growth::linear : Growth::polynomial;
}

Linearisation::Linearisation(Dynamics<Real>& method)
    : matrix_(step_matrix(method)), characteristic_(characteristic_polynomial(matrix_)) {}

CircleCounts Linearisation::against_circle(const Real& squared_radius) const {
  const int zeros = zero_roots(characteristic_);
  const int others = characteristic_.degree() - zeros;
  if (squared_radius == 0) return {0, zeros, others};
  const Polynomial reduced(characteristic_.coefficients().segment(zeros, others + 1));
  CircleCounts counts = count_by_circle(with_squared_roots(reduced), squared_radius);
  counts.inside += zeros;
  return counts;
}

bool Linearisation::has_squared_radius(const Real& squared_radius) const {
  const CircleCounts above = against_circle(exact_above(squared_radius));
  if (above.outside > 0) return false;
  return !(squared_radius.is_exact() ? above : against_circle(max(exact_below(squared_radius), 0))).is_stable();
}

Growth Linearisation::growth() const {
  const int n = matrix_.rows() / 2;
  Growth worst = Growth::decays;
  for (int i = 0; i < n && worst != Growth::geometric; ++i) {
    const auto start = Vector<Real>::unit(n, i);
    worst = std::max(worst, orbit_growth(matrix_, concatenate(start, start)));
  }
  return worst;
}

}  // namespace saddlecheck
