// Cholesky's factorisation: of a block, of a semidefinite system, and of one with a border of equations.
#pragma once

#include <limits>

#include "saddlecheck/sdp/block_diagonal.hpp"

namespace saddlecheck::sdp {

// Replaces a symmetric matrix by its lower triangular factor, unless it is not definite.
template <class T>
bool factor_definite(Eigen::Map<Dense<T>> m) {
  using std::sqrt;
  const int n = static_cast<int>(m.rows());
  for (int j = 0; j < n; ++j) {
    if (j > 0) eliminate_columns(&m(j, 0), n, n - j, j);
    if (!(m(j, j) > 0)) return false;
    m.col(j).head(j).setZero();
    m.col(j).tail(n - j) *= T(1 / sqrt(m(j, j)));
  }
  return true;
}

template <class T>
bool factor_definite(BlockDiagonal<T>& m) {
  for (int b = 0; b < m.blocks(); ++b) {
    if (!factor_definite(m.block(b))) return false;
  }
  return true;
}

// L L' of a semidefinite matrix. An unknown whose pivot is lost to rounding depends on the others, and is set to 0.
template <class T>
class Cholesky {
 public:
  Dense<T>& reset(int size) { return l_.setZero(size, size); }

  void factor(int jobs) {
    using std::sqrt;
    constexpr int block = 48;
    const int n = size();
    // A few roundings more on the diagonal keep it definite, and refinement takes them out again.
    l_.diagonal() *= T(1 + 4 * std::numeric_limits<T>::epsilon());
    const Column<T> negligible = l_.diagonal() * std::numeric_limits<T>::epsilon();
    for (int left = 0; left < n; left += block) {
      const int end = std::min(left + block, n);
      for (int j = left; j < end; ++j) {
        eliminate_columns(&l_(j, left), n, n - j, j - left);
        l_.col(j).tail(n - j) *= l_(j, j) > negligible[j] && l_(j, j) > 0 ? T(1 / sqrt(l_(j, j))) : T(0);
      }
      if (end < n) add_gram(&l_(end, end), n, -1, Strided<T>{&l_(end, left), n - end, end - left, 1, n}, jobs);
    }
  }

  void forward(T* v) const {
    for (int j = 0; j < size(); ++j) {
      v[j] = divided(v[j], j);
      if (v[j] != 0) add_multiple(v + j + 1, T(-v[j]), &l_(j, j) + 1, size() - j - 1);
    }
  }
  void backward(T* v) const {
    for (int j = size() - 1; j >= 0; --j) v[j] = divided(v[j] - inner(v + j + 1, &l_(j, j) + 1, size() - j - 1), j);
  }

 private:
  int size() const { return static_cast<int>(l_.rows()); }
  T divided(const T& value, int j) const { return l_(j, j) > 0 ? T(value / l_(j, j)) : T(0); }

  Dense<T> l_;
};

// H p + E q = f and E' p = g. Adding E E' to H changes no solution, and makes it definite.
template <class T>
class Bordered {
 public:
  Dense<T>& reset(int size) { return main_.reset(size); }

  void factor(Dense<T>& h, Dense<T> border, int jobs) {
    const int size = static_cast<int>(h.rows());
    const int count = static_cast<int>(border.cols());
    border_ = std::move(border);
    // The term is needed only where H is weak, and where H is strong a large one would do harm.
    weights_ = Column<T>::Zero(count);
    for (int k = 0; k < count; ++k) {
      T strength = 0;
      for (int i = 0; i < size; ++i) {
        if (h(i, i) > 0) strength += border_(i, k) * border_(i, k) / h(i, i);
      }
      weights_[k] = strength > 0 ? T(1 / strength) : T(1);
    }
    reduced_ = border_ * weights_.cwiseSqrt().asDiagonal();
    add_gram(h.data(), size, 1, Strided<T>{reduced_.data(), size, count, 1, size}, jobs);
    main_.factor(jobs);
    reduced_ = border_;
    for (int k = 0; k < count; ++k) main_.forward(&reduced_(0, k));
    add_gram(corner_.reset(count).data(), count, 1, Strided<T>{reduced_.data(), count, size, size, 1}, jobs);
    corner_.factor(jobs);
  }

  // Replaces f by p and g by q.
  void solve(Column<T>& f, Column<T>& g) const {
    f += border_ * weights_.cwiseProduct(g);
    main_.forward(f.data());
    g = (reduced_.transpose() * f - g).eval();
    corner_.forward(g.data());
    corner_.backward(g.data());
    f -= reduced_ * g;
    main_.backward(f.data());
  }

 private:
  Cholesky<T> main_;
  Cholesky<T> corner_;
  Dense<T> border_;
  Dense<T> reduced_;
  Column<T> weights_;
};

}  // namespace saddlecheck::sdp
