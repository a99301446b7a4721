#include "properties/support/complex_roots.hpp"

#include <complex>

namespace saddlecheck {
namespace {

template <class Number, class S>
Number evaluate(const Vector<S>& coefficients, const Number& z) {
  Number value;
  for (int k = coefficients.size() - 1; k >= 0; --k) value = value * z + Number(coefficients[k]);
  return value;
}

// All roots of a monic polynomial at once, by the Weierstrass iteration.
std::vector<std::complex<double>> approximate_roots(const Vector<double>& monic) {
  constexpr int iterations = 200;
  const int degree = monic.size() - 1;
  std::vector<std::complex<double>> roots;
  roots.reserve(degree);
  for (int k = 0; k < degree; ++k)
    roots.push_back(std::polar(1 + std::abs(monic[degree - 1]), 0.4 + 2 * M_PI * k / degree));
  for (int step = 0; step < iterations; ++step) {
    for (int k = 0; k < degree; ++k) {
      std::complex<double> others = 1;
      for (int j = 0; j < degree; ++j) others *= j == k ? 1 : roots[k] - roots[j];
      const std::complex<double> next = roots[k] - evaluate(monic, roots[k]) / others;
      if (std::isfinite(std::abs(next))) roots[k] = next;
    }
  }
  return roots;
}

}  // namespace

std::vector<RootDisc> root_discs(const Polynomial& p) {
  const Polynomial simple = square_free_part(p);
  std::vector<RootDisc> discs;
  for (const std::complex<double>& root : approximate_roots(convert<double>(simple.coefficients()))) {
    const Complex<Real> z(to_real(root.real()), to_real(root.imag()));
    const Real step =
        evaluate(simple.coefficients(), z).modulus() / evaluate(simple.derivative().coefficients(), z).modulus();
    discs.push_back({z, exact_above(simple.degree() * step)});
  }
  return discs;
}

}  // namespace saddlecheck
