// The mean and the second moment of stochastic Hamiltonian descent on affine components, exactly and without sampling.
//
// For v_j = J_j e + b_j, the pair (j, k) steps along M e + c, with M = (J_j'J_k + J_k'J_j)/2 and
// c = (J_j'b_k + J_k'b_j)/2. E averages over all pairs. The method is that of Loizou et al. (2020).
#pragma once

#include <vector>

#include "saddlecheck/problem/operator.hpp"

namespace saddlecheck {

template <class S>
class HamiltonianMoments {
 public:
  // There must be at least one component.
  HamiltonianMoments(const std::vector<AffineOperator<S>>& components, const Vector<S>& start);

  void step(const S& eta);

  // E e_t, E e_t e_t' and E |e_t|^2
  const Vector<S>& mean() const { return mean_; }
  const Matrix<S>& second_moment() const { return second_moment_; }
  S mean_squared_error() const;

  // e -> (E M) e + E c
  AffineOperator<S> mean_direction() const;
  // E M^2
  Matrix<S> mean_square() const;
  // E |c|^2
  S noise() const;

 private:
  template <class Term>
  auto expectation(Term term) const;

  std::vector<AffineOperator<S>> pairs_;
  Vector<S> mean_;
  Matrix<S> second_moment_;
};

}  // namespace saddlecheck
