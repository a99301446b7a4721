// Dense matrices over `double` and `Real`, stored by rows and indexed from 0.
#pragma once

#include <initializer_list>

#include "saddlecheck/number/vector.hpp"

namespace saddlecheck {

template <class S>
class Matrix {
 public:
  Matrix() = default;
  Matrix(int rows, int columns) : Matrix(rows, columns, Vector<S>(rows * columns)) {}
  Matrix(int rows, int columns, Vector<S> entries) : rows_(rows), columns_(columns), entries_(std::move(entries)) {}
  Matrix(std::initializer_list<std::initializer_list<S>> rows);

  // The matrix whose entry (i, j) is entry(i, j).
  template <class Entry>
  static Matrix from(int rows, int columns, Entry entry) {
    Matrix result(rows, columns);
    for (int i = 0; i < rows; ++i) {
      for (int j = 0; j < columns; ++j) result(i, j) = entry(i, j);
    }
    return result;
  }
  static Matrix diagonal(const Vector<S>& entries);
  static Matrix identity(int size) { return diagonal(Vector<S>(size, 1)); }

  int rows() const { return rows_; }
  int columns() const { return columns_; }
  S& operator()(int i, int j) { return entries_[i * columns_ + j]; }
  const S& operator()(int i, int j) const { return entries_[i * columns_ + j]; }
  const Vector<S>& entries() const { return entries_; }

  Vector<S> row(int i) const { return entries_.segment(i * columns_, columns_); }
  Vector<S> column(int j) const;
  Matrix block(int top, int left, int rows, int columns) const;
  Matrix transposed() const;

  Matrix operator+(const Matrix& other) const { return {rows_, columns_, entries_ + other.entries_}; }
  Matrix operator-(const Matrix& other) const { return {rows_, columns_, entries_ - other.entries_}; }
  Matrix operator-() const { return {rows_, columns_, -entries_}; }
  Matrix operator*(const Matrix& other) const;
  Vector<S> operator*(const Vector<S>& x) const;
  // M'x
  Vector<S> transposed_times(const Vector<S>& x) const;
  friend Matrix operator*(const S& factor, const Matrix& m) { return {m.rows_, m.columns_, factor * m.entries_}; }
  friend bool operator==(const Matrix& a, const Matrix& b) { return a.rows_ == b.rows_ && a.entries_ == b.entries_; }

 private:
  int rows_ = 0;
  int columns_ = 0;
  Vector<S> entries_;
};

// a b'
template <class S>
Matrix<S> outer(const Vector<S>& a, const Vector<S>& b) {
  return Matrix<S>::from(a.size(), b.size(), [&](int i, int j) { return a[i] * b[j]; });
}

template <class S, class From>
Matrix<S> convert(const Matrix<From>& m) {
  return {m.rows(), m.columns(), convert<S>(m.entries())};
}

}  // namespace saddlecheck
