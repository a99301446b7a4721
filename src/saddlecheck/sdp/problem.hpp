// A semidefinite program in floating point, over a Gram matrix X >= 0 and free variables u:
//
//   maximise objective(X, u)   subject to   row(X, u) >= 0, or == 0, for each row.
//
// Its dual has a multiplier for each row, such that -objective - sum of multiplier * row is <Z, X> - bound with Z >= 0.
#pragma once

#include <Eigen/Core>
#include <functional>
#include <vector>

namespace saddlecheck::sdp {

template <class T>
using Dense = Eigen::Matrix<T, Eigen::Dynamic, Eigen::Dynamic>;
template <class T>
using Column = Eigen::Matrix<T, Eigen::Dynamic, 1>;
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

// constant + <free, u> + the sum of a' X b
template <class T>
struct Row {
  struct Product {
    Sparse<T> a;
    Sparse<T> b;
  };

  std::vector<Product> products;
  Sparse<T> free;
  T constant = 0;
  bool is_equality = false;

  // It involves only so many leading rows and columns of X.
  int reach() const {
    int end = 0;
    for (const Product& p : products) end = std::max({end, p.a.back().first + 1, p.b.back().first + 1});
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

  T operator()(const Dense<T>& x, const Column<T>& u) const {
    T sum = constant;
    for (const auto& [k, factor] : free) sum += factor * u[k];
    for (const Product& p : products) {
      for (const auto& [j, b] : p.b) {
        T column = 0;
        for (const auto& [i, a] : p.a) column += a * x(i, j);
        sum += column * b;
      }
    }
    return sum;
  }

  // Adds weight * (a matrix whose symmetric part is the row's).
  void add_to(Dense<T>& sum, const T& weight) const {
    for (const Product& p : products) {
      for (const auto& [j, b] : p.b) {
        const T factor = weight * b;
        for (const auto& [i, a] : p.a) sum(i, j) += factor * a;
      }
    }
  }
};

template <class T>
struct Problem {
  int size = 0;
  int free = 0;
  Row<T> objective;
  std::vector<const Row<T>*> rows;
};

template <class T>
struct Iterate {
  Dense<T> x;
  Dense<T> z;
  Column<T> u;
  Column<T> slacks;
  Column<T> multipliers;
  double primal = 0;
  double dual = 0;
  double gap = 0;  // of complementarity
  double primal_error = 0;
  double dual_error = 0;

  double error() const { return std::max({gap, primal_error, dual_error}); }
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
  // Asked after each step.
  std::function<bool()> should_stop = {};
};

}  // namespace saddlecheck::sdp
