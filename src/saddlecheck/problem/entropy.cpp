#include "saddlecheck/problem/entropy.hpp"

#include "saddlecheck/problem/polytope.hpp"

namespace saddlecheck {
namespace {

template <class S>
bool is_distribution(const Vector<S>& x) {
  const S total = sum(x);
  if constexpr (is_rigorous<S>) {
    if (is_equal(total, 1) == Truth::no) return false;
  }
  return min(x) >= 0 && abs(total - 1) <= convert<S>(entropy_room);
}

}  // namespace

template <class S>
std::optional<S> Entropy<S>::value(const Vector<S>& x) const {
  if (!is_distribution(x)) return std::nullopt;
  return scale * sum_over(x.size(), [&](int i) -> S { return x[i] > 0 ? x[i] * log(x[i]) : S(0); });
}

template <class S>
std::optional<Vector<S>> Entropy<S>::gradient(const Vector<S>& x) const {
  if (!is_distribution(x) || !(min(x) > 0)) return std::nullopt;
  return x.map([&](const S& entry) -> S { return scale * (1 + log(entry)); });
}

template <class S>
bool is_simplex(const Domain<S>& set) {
  const auto* polytope = dynamic_cast<const Polytope<S>*>(&set);
  if (polytope == nullptr) return dynamic_cast<const Simplex<S>*>(&set) != nullptr;
  const int d = set.dimension();
  if (std::ssize(polytope->vertices()) != d) return false;
  for (int i = 0; i < d; ++i) {
    if (polytope->vertices()[i] != Vector<S>::unit(d, i)) return false;
  }
  return true;
}

#define INSTANTIATE(S)        \
  template struct Entropy<S>; \
  template bool is_simplex(const Domain<S>&);
SADDLECHECK_FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace saddlecheck
