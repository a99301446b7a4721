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

  void factor(int jobs) { factor(0, size(), jobs); }

  // Only these columns. What lies to their right becomes the Schur complement.
  void factor(int first, int last, int jobs) {
    using std::sqrt;
    constexpr int block = 24;
    const int n = size();
    // A few roundings more on the diagonal keep it definite, and refinement takes them out again.
    for (int j = first; j < last; ++j) l_(j, j) *= T(1 + 4 * std::numeric_limits<T>::epsilon());
    const Column<T> negligible = l_.diagonal() * std::numeric_limits<T>::epsilon();
    for (int left = first; left < last; left += block) {
      const int end = std::min(left + block, last);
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

// H p + E q = f and E' p = g. Adding E E' to H changes no solution, and makes it definite. The whole matrix is then
// L D L', where D is 1 on the diagonal of H and -1 on that of the border.
template <class T>
class Bordered {
 public:
  // H goes in the top left corner of the result.
  Dense<T>& reset(Dense<T> border) {
    border_ = std::move(border);
    return whole_.reset(size() + count());
  }

  void factor(Dense<T>& h, int jobs) {
    // The term is needed only where H is weak, and where H is strong a large one would do harm.
    weights_ = Column<T>::Zero(count());
    for (int k = 0; k < count(); ++k) {
      T strength = 0;
      for (int i = 0; i < size(); ++i) {
        if (h(i, i) > 0) strength += border_(i, k) * border_(i, k) / h(i, i);
      }
      weights_[k] = strength > 0 ? T(1 / strength) : T(1);
    }
    weighted_ = border_ * weights_.cwiseSqrt().asDiagonal();
    add_gram(h.data(), h.rows(), 1, Strided<T>{weighted_.data(), size(), count(), 1, size()}, jobs);
    h.bottomLeftCorner(count(), size()) = border_.transpose();
    whole_.factor(0, size(), jobs);
    h.bottomRightCorner(count(), count()) *= T(-1);
    whole_.factor(size(), size() + count(), jobs);
  }

  // Replaces f by p and g by q.
  void solve(Column<T>& f, Column<T>& g) const {
    Column<T> both(size() + count());
    std::copy(g.begin(), g.end(), std::copy(f.begin(), f.end(), both.begin()));
    for (int k = 0; k < count(); ++k) add_multiple(both.data(), T(weights_[k] * g[k]), &border_(0, k), size());
    whole_.forward(both.data());
    both.tail(count()) *= T(-1);
    whole_.backward(both.data());
    f = both.head(size());
    g = both.tail(count());
  }

 private:
  int size() const { return static_cast<int>(border_.rows()); }
  int count() const { return static_cast<int>(border_.cols()); }

  Cholesky<T> whole_;
  Dense<T> border_;
  Dense<T> weighted_;
  Column<T> weights_;
};

}  // namespace saddlecheck::sdp
