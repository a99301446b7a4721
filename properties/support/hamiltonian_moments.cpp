#include "properties/support/hamiltonian_moments.hpp"

namespace saddlecheck {

template <class S>
HamiltonianMoments<S>::HamiltonianMoments(const std::vector<AffineOperator<S>>& components, const Vector<S>& start)
    : mean_(start), second_moment_(outer(start, start)) {
  const S half = ratio<S>(1, 2);
  for (const AffineOperator<S>& j : components) {
    for (const AffineOperator<S>& k : components) {
      const Matrix<S> product = j.matrix.transposed() * k.matrix;
      pairs_.emplace_back(half * (product + product.transposed()),
                          half * (j.matrix.transposed_times(k.offset) + k.matrix.transposed_times(j.offset)));
    }
  }
}

template <class S>
template <class Term>
auto HamiltonianMoments<S>::expectation(Term term) const {
  auto total = term(pairs_.front());
  for (std::size_t i = 1; i < pairs_.size(); ++i) total = total + term(pairs_[i]);
  return ratio<S>(1, std::ssize(pairs_)) * total;
}

template <class S>
void HamiltonianMoments<S>::step(const S& eta) {
  const Matrix<S> identity = Matrix<S>::identity(mean_.size());
  second_moment_ = expectation([&](const AffineOperator<S>& pair) {
    const Matrix<S> shrink = identity - eta * pair.matrix;
    const Vector<S> kick = eta * pair.offset;
    const Matrix<S> cross = outer(shrink * mean_, kick);
    return shrink * second_moment_ * shrink - cross - cross.transposed() + outer(kick, kick);
  });
  mean_ -= eta * expectation([&](const AffineOperator<S>& pair) { return pair(mean_); });
}

template <class S>
S HamiltonianMoments<S>::mean_squared_error() const {
  return sum_over(mean_.size(), [&](int i) { return second_moment_(i, i); });
}

template <class S>
AffineOperator<S> HamiltonianMoments<S>::mean_direction() const {
  return {expectation([](const AffineOperator<S>& pair) { return pair.matrix; }),
          expectation([](const AffineOperator<S>& pair) { return pair.offset; })};
}

template <class S>
Matrix<S> HamiltonianMoments<S>::mean_square() const {
  return expectation([](const AffineOperator<S>& pair) { return pair.matrix * pair.matrix; });
}

template <class S>
S HamiltonianMoments<S>::noise() const {
  return expectation([](const AffineOperator<S>& pair) { return sqnorm(pair.offset); });
}

template class HamiltonianMoments<double>;
template class HamiltonianMoments<Real>;

}  // namespace saddlecheck
