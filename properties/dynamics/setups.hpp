// The games that several topics of this suite draw, and their exact spectral checks.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "properties/support/complex.hpp"
#include "properties/support/linearisation.hpp"
#include "properties/support/spectral_shape.hpp"
#include "saddlecheck/claim/case.hpp"
#include "saddlecheck/claim/classes/spectra.hpp"
#include "saddlecheck/claim/classes/thresholds.hpp"

namespace saddlecheck::dynamics {

// Exact spectral tests take time like a high power of the size, so a certificate may ask for no more than this.
inline constexpr int max_modes = 4;

template <class S>
Integers<S> mode_counts(int highest_drawn) {
  return {1, max_modes, highest_drawn};
}

template <class S>
Reals<S> step_sizes() {
  return positive<S>(0x1p-6, 4);
}

template <class S, class Class>
Vector<S> draw_each(Case<S>& c, std::string_view name, int count, const Class& of) {
  return Vector<S>::from(count, [&](int) { return c.draw_next(name, of); });
}

// f = x'Ay with A = U diag(sig) V'.
template <class S>
struct Bilinear {
  Vector<S> sig;
  Decomposed<S> A;
  QuadraticPayoff<S> f = QuadraticPayoff<S>::bilinear(A.matrix);
  S smin = min(sig);
  S smax = max(sig);

  Vector<S> origin() const { return Vector<S>(2 * sig.size()); }
  // The squared norm of each mode of w.
  Vector<S> modes(const Vector<S>& w) const {
    const Vector<S> x = A.left.transposed_times(f.x_part(w));
    const Vector<S> y = A.right.transposed_times(f.y_part(w));
    return Vector<S>::from(sig.size(), [&](int k) { return square(x[k]) + square(y[k]); });
  }
  // What they become once each is multiplied by factor(sig).
  template <class Factor>
  Vector<S> scaled_modes(const Vector<S>& w, Factor factor) const {
    const Vector<S> before = modes(w);
    return Vector<S>::from(sig.size(), [&](int k) { return factor(sig[k]) * before[k]; });
  }
  Vector<S> draw_start(Case<S>& c) const { return c.draw("w_0", non_zero_vectors<S>(2 * sig.size())); }
};

template <class S>
Bilinear<S> draw_bilinear(Case<S>& c, int most_drawn = 2) {
  const int n = c.draw("n", mode_counts<S>(most_drawn));
  const Vector<S> sig = draw_each(c, "sig", n, positive<S>(0x1p-3, 4));
  return {sig, c.draw("A", with_singular_values(n, n, sig))};
}

// An entry that is not real stands for itself and its conjugate.
template <class S>
struct Spectrum {
  std::vector<Complex<S>> values;

  static bool is_real(const Complex<S>& lam) { return is_exact_zero(lam.im); }
  template <class Function>
  Vector<S> map(Function function) const {
    return Vector<S>::from(static_cast<int>(values.size()), [&](int k) { return function(values[k]); });
  }
  Vector<S> real_parts() const {
    return map([](const Complex<S>& lam) { return lam.re; });
  }
  Vector<S> squared_moduli() const {
    return map([](const Complex<S>& lam) { return lam.squared_modulus(); });
  }
  // Block diagonal, with [[re, im], [-im, re]] for each pair.
  Matrix<S> blocks() const {
    const auto size = static_cast<int>(2 * std::ssize(values) - std::ranges::count_if(values, is_real));
    Matrix<S> result(size, size);
    int i = 0;
    for (const Complex<S>& lam : values) {
      result(i, i) = lam.re;
      if (!is_real(lam)) {
        result(i, i + 1) = lam.im;
        result(i + 1, i) = -lam.im;
        result(i + 1, i + 1) = lam.re;
      }
      i += is_real(lam) ? 1 : 2;
    }
    return result;
  }
};

template <class S, class Class>
Spectrum<S> draw_spectrum(Case<S>& c, const Class& real_parts, double largest_imaginary_drawn = 2) {
  Spectrum<S> spectrum;
  for (int k = c.draw("k", mode_counts<S>(2)); k > 0; --k) {
    S re = c.draw_next("re", real_parts);
    spectrum.values.emplace_back(std::move(re), c.draw_next("im", non_negative<S>(largest_imaginary_drawn)));
  }
  return spectrum;
}

// QMQ' for any orthogonal Q.
template <class S>
Matrix<S> draw_rotated(Case<S>& c, const Matrix<S>& m) {
  const Matrix<S> Q = c.draw("Q", orthogonal_matrices<S>(m.rows()));
  return Q * m * Q.transposed();
}

// Any real matrix with this spectrum, through its real Schur form. N is the part above the diagonal; within a pair's
// block it stretches the block instead, which keeps the eigenvalues.
template <class S>
Matrix<S> draw_matrix_with(Case<S>& c, const Spectrum<S>& spectrum) {
  Matrix<S> T = spectrum.blocks();
  const int n = T.rows();
  if (c.draw("form", one_of<S>({"normal", "any"})) == "normal") return draw_rotated(c, T);
  const Vector<S> N = c.draw("N", vectors<S>(n * (n - 1) / 2, 2));
  const S* entry = N.begin();
  for (int j = 1; j < n; ++j) {
    for (int i = 0; i < j; ++i, ++entry) {
      const S stretch = 1 + abs(*entry);
      T(i, j) = is_exact_zero(T(j, i)) ? *entry : T(i, j) * stretch;
      T(j, i) /= stretch;
    }
  }
  return draw_rotated(c, T);
}

// Any ellipse with 0 <= a < c and a + b > 0, by the parameters that keep its tuning rational.
template <class S>
struct Shape {
  S W;
  S r;
  S d;
  Ellipse<S> ellipse = Ellipse<S>::with_rate(W, r, d);
};

template <class S>
Shape<S> draw_shape(Case<S>& c) {
  return {c.draw("W", positive<S>(0x1p-2, 4)), c.draw("r", strictly_between<S>(0, 1)), c.draw("d", reals<S>(-1, 1))};
}

// Facts about a method's step matrix, in a claim that also runs over `double`: that run only hands them on to `Real`.
template <class S>
class SpectralChecks {
 public:
  SpectralChecks(Case<S>& c, Dynamics<S>&& method) : c_(&c) {
    if constexpr (is_rigorous<S>) step_.emplace(method);
  }

  template <class Fact>
  void check(std::string_view name, Fact fact) const {
    c_->check(name, !step_ || fact(*step_));
  }
  void check_radius(std::string_view name, const S& squared) const {
    check(name, [&](const Linearisation& step) { return step.has_squared_radius(to_real(squared)); });
  }
  void check_growth(std::string_view name, Growth growth) const {
    check(name, [&](const Linearisation& step) { return step.growth() == growth; });
  }

 private:
  Case<S>* c_;
  std::optional<Linearisation> step_;
};

inline bool converges(const Linearisation& step) { return step.growth() == Growth::decays; }

// The step matrix has exactly the roots of factor(entry), over all entries.
template <class Entries, class Factor>
void check_eigenvalues(Case<Real>& c, std::string_view name, const Linearisation& step, const Entries& entries,
                       Factor factor) {
  Polynomial product{1};
  for (const auto& entry : entries) product = product * factor(entry);
  c.check_eq(name, step.characteristic().coefficients(), product.coefficients());
}

}  // namespace saddlecheck::dynamics
