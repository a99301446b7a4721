#include "saddlecheck/tools/classify/inertia.hpp"

#include <algorithm>
#include <numeric>
#include <optional>

#include "saddlecheck/number/elimination.hpp"
#include "saddlecheck/number/precision.hpp"

namespace saddlecheck {
namespace {

bool is_nonzero(const Real& x) { return is_equal(x, 0) == Truth::no; }

// The form in a basis that changes as the open directions are made conjugate to the finished ones.
class Congruence {
 public:
  explicit Congruence(Matrix<Real> form) : form_(std::move(form)), open_(form_.rows()) {
    std::iota(open_.begin(), open_.end(), 0);
    for (const int i : open_) basis_.push_back(Vector<Real>::unit(form_.rows(), i));
  }

  SignedDirections run() {
    SignedDirections result;
    while (const std::optional<int> pivot = next_pivot()) {
      (form_(*pivot, *pivot) > 0 ? result.positive : result.negative).push_back(basis_[*pivot]);
      eliminate(*pivot);
    }
    for (const int i : open_) {
      const bool is_null = std::ranges::all_of(open_, [&](int j) { return form_(i, j).is_exact_zero(); });
      (is_null ? result.null : result.undecided).push_back(basis_[i]);
    }
    return result;
  }

 private:
  std::optional<int> next_pivot() {
    // The largest diagonal entry keeps intervals narrow; an exact one keeps them away.
    std::optional<int> best;
    for (const int i : open_) {
      if (!is_nonzero(form_(i, i))) continue;
      if (form_(i, i).is_exact()) return i;
      if (!best || log2_magnitude(form_(i, i)) > log2_magnitude(form_(*best, *best))) best = i;
    }
    return best ? best : pivot_from_pair();
  }

  // With a zero diagonal, v_i + v_j has the value 2 v_i'M v_j.
  std::optional<int> pivot_from_pair() {
    for (const int i : open_) {
      for (const int j : open_) {
        const Real value = form_(i, i) + 2 * form_(i, j) + form_(j, j);
        if (i == j || !is_nonzero(value)) continue;
        basis_[i] += basis_[j];
        for (const int k : open_) form_(k, i) = form_(i, k) += form_(j, k);
        form_(i, i) = value;
        return i;
      }
    }
    return std::nullopt;
  }

  void eliminate(int pivot) {
    std::erase(open_, pivot);
    for (const int i : open_) {
      if (form_(i, pivot).is_exact_zero()) continue;
      const Real factor = form_(i, pivot) / form_(pivot, pivot);
      basis_[i].add(-factor, basis_[pivot]);
      form_(i, i) -= square(form_(i, pivot)) / form_(pivot, pivot);
      for (const int j : open_) {
        if (j < i) form_(j, i) = form_(i, j) -= factor * form_(j, pivot);
      }
    }
  }

  Matrix<Real> form_;
  std::vector<int> open_;
  std::vector<Vector<Real>> basis_;
};

}  // namespace

SignedDirections signed_directions(Matrix<Real> symmetric) {
  const KeepExact exact;
  return Congruence(std::move(symmetric)).run();
}

Inertia inertia(const Matrix<Real>& symmetric) {
  const SignedDirections signs = signed_directions(symmetric);
  if (!signs.undecided.empty()) throw Undecided("an eigenvalue may be zero");
  const auto count = [](const auto& directions) { return static_cast<int>(directions.size()); };
  return {count(signs.positive), count(signs.negative), count(signs.null)};
}

template <class S>
Matrix<S> schur_complement(const Matrix<S>& a, const Matrix<S>& b, const Matrix<S>& c) {
  const KeepExact exact;
  const std::optional<Matrix<S>> response = solve(b, c.transposed());
  if (!response) throw Undefined("the Schur complement of a singular matrix");
  return b.rows() == 0 ? a : a - c * *response;
}

// With N a basis of the kernel, M'M + NN' is invertible and acts as M'M on the range of M'.
template <class S>
Matrix<S> pseudo_inverse(const Matrix<S>& m) {
  const KeepExact exact;
  Matrix<S> gram = m.transposed() * m;
  for (const Vector<S>& v : null_space(m)) {
    gram = gram + Matrix<S>::from(v.size(), v.size(), [&](int i, int j) { return v[i] * v[j]; });
  }
  return inverse(gram) * m.transposed();
}

#define INSTANTIATE(S)                                                                       \
  template Matrix<S> schur_complement(const Matrix<S>&, const Matrix<S>&, const Matrix<S>&); \
  template Matrix<S> pseudo_inverse(const Matrix<S>&);
SADDLECHECK_FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace saddlecheck
