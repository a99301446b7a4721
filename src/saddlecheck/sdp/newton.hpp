// The linear system of one interior-point step, in the space scaled by Nesterov and Todd's W = T T':
//
//   A dx + B du - ds = primal     A' dy + dz = dual     B' dy = free     dx + dz = centre     y ds + s dy = pairs
//
// It is reduced to the multipliers dy or to the Gram entries dx, whichever are fewer. T is triangular, so a row that
// involves only early leaves stays short.
#pragma once

#include <limits>

#include "saddlecheck/sdp/kernels.hpp"
#include "saddlecheck/sdp/problem.hpp"

namespace saddlecheck::sdp {

inline int triangle(int size) { return size * (size + 1) / 2; }

// A vector with the same inner products as the symmetric matrix.
template <class T>
Column<T> packed(const Dense<T>& m) {
  using std::sqrt;
  const T root = sqrt(T(2));
  Column<T> v(triangle(static_cast<int>(m.rows())));
  for (int j = 0, k = 0; j < m.rows(); ++j) {
    for (int i = 0; i <= j; ++i) v[k++] = i == j ? m(i, i) : T((m(i, j) + m(j, i)) / root);
  }
  return v;
}

template <class T>
Dense<T> unpacked(const Column<T>& v, int size) {
  using std::sqrt;
  const T root = sqrt(T(2));
  Dense<T> m(size, size);
  for (int j = 0, k = 0; j < size; ++j) {
    for (int i = 0; i <= j; ++i, ++k) m(i, j) = m(j, i) = i == j ? v[k] : T(v[k] / root);
  }
  return m;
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

template <class T>
struct Direction {
  Column<T> x, z, u, slacks, multipliers;
};

template <class T>
struct Residuals {
  Column<T> primal, dual, free, centre, pairs;
};

template <class T>
class Newton {
 public:
  Newton(const Problem<T>& problem, int jobs, bool prefers_multipliers)
      : problem_(problem),
        jobs_(jobs),
        count_(static_cast<int>(problem.rows.size())),
        entries_(triangle(problem.size)),
        by_multipliers_(prefers_multipliers || count_ <= entries_ + problem.free),
        rows_(Dense<T>::Zero(problem.free + entries_, count_)) {
    for (int c = 0; c < count_; ++c) {
      reaches_.push_back(problem.rows[c]->reach());
      if (problem.rows[c]->is_equality) equalities_.push_back(c);
    }
  }

  // `scaling` is the upper triangle T'.
  void factor(const Dense<T>& scaling, const Column<T>& slacks, const Column<T>& multipliers) {
    using std::sqrt;
    slacks_ = slacks;
    multipliers_ = multipliers;
    weights_ = Column<T>::Ones(count_);
    for (int c = 0; c < count_; ++c) {
      if (!by_multipliers_ && !is_equality(c)) weights_[c] = sqrt(multipliers[c] / slacks[c]);
      scale_row(c, scaling);
    }
    const int free = problem_.free;
    const int length = free + entries_;
    if (by_multipliers_) {
      Dense<T>& h = system_.reset(count_);
      add_gram(h.data(), count_, 1, Strided<T>{rows_.data() + free, count_, entries_, length, 1}, jobs_);
      for (int c = 0; c < count_; ++c) h(c, c) += is_equality(c) ? T(0) : T(slacks[c] / multipliers[c]);
      system_.factor(h, rows_.topRows(free).transpose(), jobs_);
    } else {
      Dense<T> border(length, equalities_.size());
      for (int k = 0; k < border.cols(); ++k) border.col(k) = rows_.col(equalities_[k]);
      Dense<T>& h = system_.reset(length);
      add_gram(h.data(), length, 1, Strided<T>{rows_.data(), length, count_, 1, length}, jobs_);
      h.diagonal().tail(entries_).array() += T(1);
      system_.factor(h, std::move(border), jobs_);
    }
  }

  Direction<T> solve(const Residuals<T>& r) const { return by_multipliers_ ? for_multipliers(r) : for_entries(r); }

  // Solves again for what is left over, until that is negligible or stops falling. The dual equation always holds by
  // construction, and so do the pairs and either the primal equation or the centre.
  Direction<T> refined(const Residuals<T>& r, const T& negligible) const {
    using std::sqrt;
    constexpr int most_rounds = 4;
    Direction<T> d = solve(r);
    T previous = std::numeric_limits<double>::max();
    for (int round = 0; round < most_rounds; ++round) {
      Residuals<T> rest{Column<T>::Zero(count_), Column<T>::Zero(entries_), r.free, r.centre - d.x - d.z,
                        Column<T>::Zero(count_)};
      Column<T> both(rows_.rows());
      both.head(problem_.free) = d.u;
      both.tail(entries_) = d.x;
      for (int c = 0; c < count_; ++c) {
        if (by_multipliers_ || is_equality(c)) rest.primal[c] = r.primal[c] - row_times(c, both) + d.slacks[c];
        for (const auto& [k, factor] : problem_.rows[c]->free) rest.free[k] -= factor * d.multipliers[c];
      }
      const T size = rest.primal.norm() + rest.free.norm() + sqrt(negligible) * rest.centre.norm();
      if (size < negligible || size > previous / 2) break;
      previous = size;
      const Direction<T> more = solve(rest);
      d = {d.x + more.x, d.z + more.z, d.u + more.u, d.slacks + more.slacks, d.multipliers + more.multipliers};
    }
    return d;
  }

 private:
  bool is_equality(int c) const { return problem_.rows[c]->is_equality; }
  int length_of(int c) const { return problem_.free + triangle(reaches_[c]); }

  void scale_row(int c, const Dense<T>& scaling) {
    using std::sqrt;
    static const T half_root = sqrt(T(2)) / 2;
    const Row<T>& row = *problem_.rows[c];
    for (const auto& [k, factor] : row.free) rows_(k, c) = weights_[c] * factor;
    T* const out = &rows_(0, c) + problem_.free;
    std::fill_n(out, triangle(reaches_[c]), T(0));
    const auto scale = [&](const Sparse<T>& v, const T& by, Column<T>& result) {
      result.setZero(problem_.size);
      for (const auto& [j, factor] : v) add_multiple(result.data(), T(by * factor), &scaling(0, j), j + 1);
    };
    for (const auto& product : row.products) {
      scale(product.a, weights_[c] * half_root, a_);
      scale(product.b, 1, b_);
      add_symmetric_product(out, a_.data(), b_.data(), std::max(product.a.back().first, product.b.back().first) + 1);
    }
    for (int j = 0; j < reaches_[c]; ++j) out[triangle(j + 1) - 1] *= half_root;
  }

  T row_times(int c, const Column<T>& both) const {
    return inner(&rows_(0, c), both.data(), length_of(c)) / weights_[c];
  }

  Column<T> times(const Column<T>& u, const Column<T>& x) const {
    Column<T> both(rows_.rows());
    both.head(u.size()) = u;
    both.tail(x.size()) = x;
    Column<T> result(count_);
    for (int c = 0; c < count_; ++c) result[c] = row_times(c, both);
    return result;
  }

  Column<T> transposed_times(const Column<T>& y) const {
    Column<T> result = Column<T>::Zero(rows_.rows());
    for (int c = 0; c < count_; ++c) add_multiple(result.data(), T(y[c] / weights_[c]), &rows_(0, c), length_of(c));
    return result;
  }

  Direction<T> for_multipliers(const Residuals<T>& r) const {
    Direction<T> d;
    d.multipliers = r.primal - times(Column<T>::Zero(problem_.free), r.centre - r.dual);
    for (int c = 0; c < count_; ++c) d.multipliers[c] += is_equality(c) ? T(0) : T(r.pairs[c] / multipliers_[c]);
    d.u = r.free;
    system_.solve(d.multipliers, d.u);
    d.z = r.dual - transposed_times(d.multipliers).tail(entries_);
    d.x = r.centre - d.z;
    d.slacks = r.pairs - slacks_.cwiseProduct(d.multipliers);
    for (int c = 0; c < count_; ++c) d.slacks[c] = is_equality(c) ? T(0) : T(d.slacks[c] / multipliers_[c]);
    return d;
  }

  Direction<T> for_entries(const Residuals<T>& r) const {
    Column<T> y = r.primal;
    for (int c = 0; c < count_; ++c) {
      if (!is_equality(c)) y[c] = (r.pairs[c] + multipliers_[c] * r.primal[c]) / slacks_[c];
    }
    Column<T> both = transposed_times(y);
    both.head(problem_.free) -= r.free;
    both.tail(entries_) += r.centre - r.dual;
    Column<T> fixed = r.primal(equalities_);
    system_.solve(both, fixed);
    Direction<T> d;
    d.u = both.head(problem_.free);
    d.x = both.tail(entries_);
    d.slacks = times(d.u, d.x) - r.primal;
    d.multipliers = r.pairs - multipliers_.cwiseProduct(d.slacks);
    for (int c = 0, k = 0; c < count_; ++c) {
      d.multipliers[c] = is_equality(c) ? T(-fixed[k++]) : T(d.multipliers[c] / slacks_[c]);
      if (is_equality(c)) d.slacks[c] = 0;
    }
    d.z = r.dual - transposed_times(d.multipliers).tail(entries_);
    return d;
  }

  const Problem<T>& problem_;
  int jobs_;
  int count_;
  int entries_;
  bool by_multipliers_;
  Dense<T> rows_;  // column c is weight c * (B, A) of row c
  std::vector<int> reaches_;
  std::vector<int> equalities_;
  Column<T> weights_, slacks_, multipliers_, a_, b_;
  Bordered<T> system_;
};

}  // namespace saddlecheck::sdp
