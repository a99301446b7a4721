// Classes of exact orthogonal matrices, and of matrices whose singular values or eigenvalues are given:
//
//   const Vector<S> s = c.draw("s", spectra<S>(2, mu, L));
//   const Matrix<S> a = c.draw("A", with_singular_values<S>(2, 3, s)).matrix;
#pragma once

#include "saddlecheck/claim/choices.hpp"
#include "saddlecheck/claim/datum.hpp"

namespace saddlecheck {

// Q'Q = I exactly. The simplest is the identity.
template <class S>
struct OrthogonalMatrices {
  using Object = Matrix<S>;
  int size;

  Object generate(Choices<S>& choices) const;
  Object read(const Datum& datum) const { return datum.matrix<S>(size, size); }
  static Datum write(const Object& q) { return Datum::of(q); }
  bool contains(const Object& q) const;
  std::string describe() const { return "an orthogonal matrix of size " + std::to_string(size); }
};

template <class S>
OrthogonalMatrices<S> orthogonal_matrices(int size) {
  return {size};
}

// Vectors with entries in [low, high], in any order. The ends are drawn often.
template <class S>
struct Spectra {
  using Object = Vector<S>;
  int size;
  S low;
  S high;

  Object generate(Choices<S>& choices) const;
  Object read(const Datum& datum) const { return datum.vector<S>(size); }
  static Datum write(const Object& values) { return Datum::of(values); }
  bool contains(const Object& values) const;
  std::string describe() const;
};

template <class S>
Spectra<S> spectra(int size, const Like<S>& low, const Like<S>& high) {
  return {size, low, high};
}

// matrix = left diag(values) right', with square orthogonal factors whose i-th columns belong to the i-th value.
template <class S>
struct Decomposed {
  Matrix<S> left;
  Matrix<S> right;
  Matrix<S> matrix;
};

// The data of a member are its orthogonal factors, {left, right} or {basis}; one that is absent is the identity.
template <class S>
struct MatricesWithSpectrum {
  using Object = Decomposed<S>;
  int rows;
  int columns;
  Vector<S> values;
  bool is_symmetric;

  Object generate(Choices<S>& choices) const;
  Object read(const Datum& datum) const;
  Datum write(const Object& m) const;
  bool contains(const Object& m) const;
  static std::string describe() { return "a product with orthogonal factors"; }
  static std::string show(const Object& m);

 private:
  Object product(Matrix<S> left, Matrix<S> right) const;
};

// At most min(rows, columns) values; the others are 0.
template <class S>
MatricesWithSpectrum<S> with_singular_values(int rows, int columns, Vector<S> values) {
  return {rows, columns, std::move(values), false};
}

// Symmetric matrices, so left = right.
template <class S>
MatricesWithSpectrum<S> with_eigenvalues(Vector<S> values) {
  const int size = values.size();
  return {size, size, std::move(values), true};
}

}  // namespace saddlecheck
