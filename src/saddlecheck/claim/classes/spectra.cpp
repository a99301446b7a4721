#include "saddlecheck/claim/classes/spectra.hpp"

#include <algorithm>

#include "saddlecheck/claim/classes/numbers.hpp"
#include "saddlecheck/number/elimination.hpp"
#include "saddlecheck/number/precision.hpp"
#include "saddlecheck/number/text.hpp"

namespace saddlecheck {

// Cayley's transform (I + K)^-1 (I - K) of a skew K is orthogonal and rational; signs give the other components.
template <class S>
Matrix<S> OrthogonalMatrices<S>::generate(Choices<S>& choices) const {
  const KeepExact exact;
  const bool is_diagonal = !choices.chance(0.75);
  Matrix<S> skew(size, size);
  Vector<S> signs(size);
  for (int i = 0; i < size; ++i) {
    signs[i] = choices.chance(0.25) ? -1 : 1;
    const Vector<S> row = choices.reals(i, -1, 1);
    for (int j = 0; j < i; ++j) {
      skew(i, j) = row[j];
      skew(j, i) = -row[j];
    }
  }
  if (is_diagonal || size == 1) return Matrix<S>::diagonal(signs);
  const Matrix<S> identity = Matrix<S>::identity(size);
  return (S(2) * inverse(identity + skew) - identity) * Matrix<S>::diagonal(signs);
}

template <class S>
bool OrthogonalMatrices<S>::contains(const Matrix<S>& q) const {
  const KeepExact exact;
  return q.transposed() * q == Matrix<S>::identity(size);
}

template <class S>
Vector<S> Spectra<S>::generate(Choices<S>& choices) const {
  return Vector<S>::from(size, [&](int /*i*/) {
    const int place = choices.option(3);
    const S inside = reals<S>(low, high).generate(choices);

    return place == 0 ? inside : place == 1 ? exact_above(low) : exact_below(high);
  });
}

template <class S>
bool Spectra<S>::contains(const Vector<S>& values) const {
  return std::ranges::all_of(values, [&](const S& value) { return reals<S>(low, high).contains(value); });
}

template <class S>
std::string Spectra<S>::describe() const {
  return "a vector with entries " + reals<S>(low, high).describe();
}

template <class S>
Decomposed<S> MatricesWithSpectrum<S>::product(Matrix<S> left, Matrix<S> right) const {
  const KeepExact exact;
  Matrix<S> matrix = Matrix<S>::from(rows, columns, [&](int i, int j) {
    return sum_over(values.size(), [&](int k) { return left(i, k) * values[k] * right(j, k); });
  });
  return {std::move(left), std::move(right), std::move(matrix)};
}

template <class S>
Decomposed<S> MatricesWithSpectrum<S>::generate(Choices<S>& choices) const {
  const Matrix<S> left = orthogonal_matrices<S>(rows).generate(choices);
  return product(left, is_symmetric ? left : orthogonal_matrices<S>(columns).generate(choices));
}

template <class S>
Decomposed<S> MatricesWithSpectrum<S>::read(const Datum& datum) const {
  const auto factor = [&](std::string_view name, int size) {
    const Datum* found = datum.find(name);
    return found != nullptr ? found->matrix<S>(size, size) : Matrix<S>::identity(size);
  };
  if (is_symmetric) {
    datum.allow_only({"basis"});
    return product(factor("basis", rows), factor("basis", rows));
  }
  datum.allow_only({"left", "right"});
  return product(factor("left", rows), factor("right", columns));
}

template <class S>
Datum MatricesWithSpectrum<S>::write(const Decomposed<S>& m) const {
  if (is_symmetric) return Datum().set("basis", Datum::of(m.left));
  return Datum().set("left", Datum::of(m.left)).set("right", Datum::of(m.right));
}

template <class S>
bool MatricesWithSpectrum<S>::contains(const Decomposed<S>& m) const {
  return orthogonal_matrices<S>(rows).contains(m.left) && orthogonal_matrices<S>(columns).contains(m.right);
}

template <class S>
std::string MatricesWithSpectrum<S>::show(const Decomposed<S>& m) {
  const Matrix<Real> matrix = convert<Real>(m.matrix);
  if (std::ranges::all_of(matrix.entries(), &Real::is_exact)) return to_string(Datum(matrix));
  return "U diag(s) V' with U = " + to_string(Datum::of(m.left)) + ", V = " + to_string(Datum::of(m.right));
}

#define INSTANTIATE(S)                   \
  template struct OrthogonalMatrices<S>; \
  template struct Spectra<S>;            \
  template struct MatricesWithSpectrum<S>;
SADDLECHECK_FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace saddlecheck
