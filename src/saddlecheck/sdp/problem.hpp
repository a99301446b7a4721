// A semidefinite program in floating point, over a block-diagonal X >= 0 and free variables u:
//
//   maximise objective(X, u)   subject to   row(X, u) >= 0, or == 0, for each row.
//
// Its dual has a multiplier for each row, such that -objective - sum of multiplier * row is <Z, X> - bound with Z >= 0.
#pragma once

#include <functional>
#include <vector>

#include "saddlecheck/sdp/block_diagonal.hpp"

namespace saddlecheck::sdp {

// By rising index.
template <class T>
using Sparse = std::vector<std::pair<int, T>>;

template <class T>
T norm_of(const Sparse<T>& v) {
  using std::sqrt;
  T sum = 0;
  for (const auto& entry : v) sum += entry.second * entry.second;
  return sqrt(sum);
}

// constant + <free, u> + the sum of a' X b, each within one block
template <class T>
struct Row {
  struct Product {
    Sparse<T> a;
    Sparse<T> b;
    int block = 0;

    int reach() const { return std::max(a.back().first, b.back().first) + 1; }
  };

  std::vector<Product> products;
  Sparse<T> free;
  T constant = 0;
  bool is_equality = false;

  // It involves only so many leading rows and columns of any block.
  int reach() const {
    int end = 0;
    for (const Product& p : products) end = std::max(end, p.reach());
    return end;
  }

  T gram_norm() const {
    T sum = 0;
    for (const Product& p : products) sum += norm_of(p.a) * norm_of(p.b);
    return sum;
  }

  void scale(const T& factor) {
    for (Product& p : products) {
      for (auto& entry : p.a) entry.second *= factor;
    }
    for (auto& entry : free) entry.second *= factor;
    constant *= factor;
  }

  T operator()(const BlockDiagonal<T>& x, const Column<T>& u) const {
    T sum = constant;
    for (const auto& [k, factor] : free) sum += factor * u[k];
    for (const Product& p : products) {
      const auto block = x.block(p.block);
      for (const auto& [j, b] : p.b) {
        T column = 0;
        for (const auto& [i, a] : p.a) column += a * block(i, j);
        sum += column * b;
      }
    }
    return sum;
  }

  // Adds weight * (a matrix whose symmetric part is the row's).
  void add_to(BlockDiagonal<T>& sum, const T& weight) const {
    for (const Product& p : products) {
      auto block = sum.block(p.block);
      for (const auto& [j, b] : p.b) {
        const T factor = weight * b;
        for (const auto& [i, a] : p.a) block(i, j) += factor * a;
      }
    }
  }
};

template <class T>
struct Problem {
  std::vector<int> block_sizes;
  int free = 0;
  Row<T> objective;
  std::vector<const Row<T>*> rows;
};

template <class T>
struct Iterate {
  BlockDiagonal<T> x;
  BlockDiagonal<T> z;
  Column<T> u;
  Column<T> slacks;
  Column<T> multipliers;
  double primal = 0;
  double dual = 0;
  double gap = 0;  // of complementarity
  double primal_error = 0;
  double dual_error = 0;

  double error() const { return std::max({gap, primal_error, dual_error}); }

  template <class To>
  Iterate<To> cast() const {
    return {x.template cast<To>(), z.template cast<To>(), u.template cast<To>(), slacks.template cast<To>(),
            multipliers.template cast<To>()};
  }
};

struct SolverOptions {
  // The solver stops once the gap and the errors are below tolerance * max(|objective|, floor).
  double tolerance = 1e-9;
  double floor = 1;
  int jobs = 1;
  // Go on until the last iterate meets its rows strictly, as a model must.
  bool wants_interior = true;
  // Solve for the multipliers even if they are many: that is the more accurate where the optimal X is not unique.
  bool prefers_multipliers = false;
  // For a problem with no objective and no constants: let the residuals fall exactly as the mean product of X and Z
  // does. This is the self-dual embedding of Ye, Todd and Mizuno (1994). Its path stays bounded, and ends at an X and
  // a Z of the greatest ranks, whether or not any solution is definite.
  bool is_homogeneous = false;
  // Asked after each step.
  std::function<bool()> should_stop = {};
};

}  // namespace saddlecheck::sdp
