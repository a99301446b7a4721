// The linear system of one interior-point step, in the space scaled by Nesterov and Todd's W = T T':
//
//   A dx + B du - ds = primal     A' dy + dz = dual     B' dy = free     dx + dz = centre     y ds + s dy = pairs
//
// It is reduced to the multipliers dy or to the Gram entries dx, whichever are fewer.
#pragma once

#include <optional>

#include "saddlecheck/sdp/cholesky.hpp"
#include "saddlecheck/sdp/dense_rows.hpp"
#include "saddlecheck/sdp/sparse_rows.hpp"

namespace saddlecheck::sdp {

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
        entries_(places_of(problem.block_sizes).back().first_packed),
        by_multipliers_(prefers_multipliers || count_ <= entries_ + problem.free),
        free_parts_(Dense<T>::Zero(by_multipliers_ ? count_ : 0, problem.free)) {
    for (int c = 0; c < count_; ++c) {
      if (is_equality(c)) equalities_.push_back(c);
      if (!by_multipliers_) continue;
      for (const auto& [k, factor] : problem.rows[c]->free) free_parts_(c, k) = factor;
    }
    if (by_multipliers_ && problem.block_sizes.size() > 1) {
      sparse_.emplace(problem);
    } else {
      dense_.emplace(problem);
    }
  }

  // `scaling` is the upper triangle T'.
  void factor(const BlockDiagonal<T>& scaling, const Column<T>& slacks, const Column<T>& multipliers) {
    slacks_ = slacks;
    multipliers_ = multipliers;
    by_multipliers_ ? factor_for_multipliers(scaling) : factor_for_entries(scaling);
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
      if (by_multipliers_) {
        rest.primal = r.primal - times(d.u, d.x) + d.slacks;
      } else {
        const Column<T> both = joined(d.u, d.x);
        for (const int c : equalities_) rest.primal[c] = r.primal[c] - dense_->row_times(c, both);
      }
      for (int c = 0; c < count_; ++c) {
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

  void factor_for_multipliers(const BlockDiagonal<T>& scaling) {
    Dense<T>& h = system_.reset(free_parts_);
    if (sparse_) {
      sparse_->rescale(scaling);
      sparse_->add_inner_products(h);
    } else {
      dense_->rescale(scaling, Column<T>::Ones(count_));
      dense_->add_inner_products(h, jobs_);
    }
    for (int c = 0; c < count_; ++c) h(c, c) += is_equality(c) ? T(0) : T(slacks_[c] / multipliers_[c]);
    system_.factor(h, jobs_);
  }

  void factor_for_entries(const BlockDiagonal<T>& scaling) {
    using std::sqrt;
    Column<T> weights(count_);
    for (int c = 0; c < count_; ++c) weights[c] = is_equality(c) ? T(1) : T(sqrt(multipliers_[c] / slacks_[c]));
    dense_->rescale(scaling, weights);
    Dense<T>& h = system_.reset(dense_->columns(equalities_));
    dense_->add_outer_products(h, jobs_);
    h.diagonal().segment(problem_.free, entries_).array() += T(1);
    system_.factor(h, jobs_);
  }

  static Column<T> joined(const Column<T>& u, const Column<T>& x) {
    Column<T> both(u.size() + x.size());
    both.head(u.size()) = u;
    both.tail(x.size()) = x;
    return both;
  }

  // B u + A x
  Column<T> times(const Column<T>& u, const Column<T>& x) const {
    return sparse_ ? Column<T>(sparse_->times(x) + free_parts_ * u) : dense_->times(joined(u, x));
  }

  // A' y
  Column<T> transposed_times(const Column<T>& y) const {
    return sparse_ ? sparse_->transposed_times(y) : Column<T>(dense_->transposed_times(y).tail(entries_));
  }

  Direction<T> for_multipliers(const Residuals<T>& r) const {
    Direction<T> d;
    d.multipliers = r.primal - times(Column<T>::Zero(problem_.free), r.centre - r.dual);
    for (int c = 0; c < count_; ++c) d.multipliers[c] += is_equality(c) ? T(0) : T(r.pairs[c] / multipliers_[c]);
    d.u = r.free;
    system_.solve(d.multipliers, d.u);
    d.z = r.dual - transposed_times(d.multipliers);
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
    Column<T> both = dense_->transposed_times(y);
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
    d.z = r.dual - transposed_times(d.multipliers);
    return d;
  }

  const Problem<T>& problem_;
  int jobs_;
  int count_;
  int entries_;
  bool by_multipliers_;
  Dense<T> free_parts_;  // B, if the system is reduced to the multipliers
  std::optional<DenseRows<T>> dense_;
  std::optional<SparseRows<T>> sparse_;
  std::vector<int> equalities_;
  Column<T> slacks_, multipliers_;
  Bordered<T> system_;
};

}  // namespace saddlecheck::sdp
