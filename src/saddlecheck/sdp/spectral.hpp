// Products and eigenvalues of the solver's small matrices. Each is compiled once, in a source file of its scalar.
#pragma once

#include "saddlecheck/sdp/kernels.hpp"
#include "saddlecheck/sdp/problem.hpp"

namespace saddlecheck::sdp {

// Rising eigenvalues of a symmetric matrix, and an eigenvector in each column.
template <class T>
struct Spectrum {
  Column<T> values;
  Dense<T> vectors;
};

template <class T>
Spectrum<T> spectrum_of(const Dense<T>& symmetric);
template <>
Spectrum<double> spectrum_of(const Dense<double>& symmetric);

double least_eigenvalue(const Dense<double>& symmetric);

template <class T>
Dense<T> product(const Dense<T>& a, const Dense<T>& b) {
  Dense<T> result = Dense<T>::Zero(a.rows(), b.cols());
  for (int j = 0; j < b.cols(); ++j) {
    for (int k = 0; k < b.rows(); ++k) {
      if (b(k, j) != 0) add_multiple(&result(0, j), b(k, j), &a(0, k), static_cast<int>(a.rows()));
    }
  }
  return result;
}

}  // namespace saddlecheck::sdp
