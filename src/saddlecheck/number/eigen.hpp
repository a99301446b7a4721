// Our vectors and matrices as Eigen sees them, without copying.
// This header is slow to compile: include it in few source files, and never in a header.
#pragma once

#include <Eigen/Core>

#include "saddlecheck/number/matrix.hpp"

template <>
struct Eigen::NumTraits<saddlecheck::Real> : Eigen::GenericNumTraits<saddlecheck::Real> {
  // Without IsSigned, Eigen takes the absolute value to be the identity.
  enum { IsSigned = 1, IsInteger = 0, RequireInitialization = 1, ReadCost = 4, AddCost = 100, MulCost = 100 };
};

namespace saddlecheck {

template <class S>
using EigenMatrix = Eigen::Matrix<S, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

template <class S>
Eigen::Map<const EigenMatrix<S>> as_eigen(const Matrix<S>& m) {
  return {m.entries().begin(), m.rows(), m.columns()};
}

template <class S>
Eigen::Map<const Eigen::Matrix<S, Eigen::Dynamic, 1>> as_eigen(const Vector<S>& x) {
  return {x.begin(), x.size()};
}

// The entries of an Eigen expression, row by row.
template <class Expression>
auto entries_of(const Expression& expression) {
  using S = typename Expression::Scalar;
  Vector<S> entries(static_cast<int>(expression.size()));
  Eigen::Map<EigenMatrix<S>>(entries.begin(), expression.rows(), expression.cols()).noalias() = expression;
  return entries;
}

}  // namespace saddlecheck
