#include "saddlecheck/problem/polytope.hpp"

#include <algorithm>

#include "saddlecheck/number/elimination.hpp"
#include "saddlecheck/number/precision.hpp"

namespace saddlecheck {
namespace {

// Affinely independent points with positive weights that sum to 1.
template <class S>
struct Corral {
  std::vector<Vector<S>> points;
  Vector<S> weights;

  Vector<S> centre() const {
    Vector<S> total(points.front().size());
    for (int i = 0; i < weights.size(); ++i) total.add(weights[i], points[i]);
    return total;
  }

  // The weights of the point of least norm in the affine hull.
  std::optional<Vector<S>> affine_minimiser() const {
    const int n = weights.size();
    const auto gram = Matrix<S>::from(n, n, [&](int i, int j) { return dot(points[i], points[j]) + 1; });
    const auto solution = solve(gram, Vector<S>(n, 1));
    return solution ? std::optional(*solution / sum(*solution)) : std::nullopt;
  }

  // Moves towards the affine minimiser, dropping each point whose weight reaches 0 on the way.
  void settle() {
    while (const auto target = affine_minimiser()) {
      int leaving = -1;
      S share = 1;
      for (int i = 0; i < weights.size(); ++i) {
        if (!((*target)[i] <= 0)) continue;
        const S reach = weights[i] > 0 ? weights[i] / (weights[i] - (*target)[i]) : S(0);
        if (reach <= share) std::tie(leaving, share) = std::pair(i, reach);
      }
      const Vector<S> moved = mix(weights, *target, share);
      weights = Vector<S>::from(moved.size() - (leaving < 0 ? 0 : 1),
                                [&](int i) { return moved[leaving >= 0 && i >= leaving ? i + 1 : i]; });
      if (leaving < 0) return;
      points.erase(points.begin() + leaving);
    }
  }
};

}  // namespace

template <class S>
Polytope<S>::Polytope(std::vector<Vector<S>> vertices) : vertices_(std::move(vertices)) {
  for (int v = 0; v < std::ssize(vertices_); ++v) {
    for (int i = 0; i < vertices_[v].size(); ++i) {
      if (!is_exact_zero(vertices_[v][i])) nonzeros_.emplace_back(v, i);
    }
  }
}

template <class S>
Vector<S> Polytope<S>::combine(const Vector<S>& weights) const {
  Vector<S> point(dimension());
  for (const auto& [v, i] : nonzeros_) point[i] += weights[v] * vertices_[v][i];
  return point;
}

template <class S>
Vector<S> Polytope<S>::heights(const Vector<S>& g) const {
  Vector<S> result(static_cast<int>(vertices_.size()));
  for (const auto& [v, i] : nonzeros_) result[v] += g[i] * vertices_[v][i];
  return result;
}

template <class S>
bool Polytope<S>::contains(const Vector<S>& x) const {
  return x.size() == dimension() && project(x) == x;
}

template <class S>
S Polytope<S>::squared_diameter(const Norm<S>& norm) const {
  const int count = static_cast<int>(vertices_.size());
  const auto lengths = Vector<S>::from(count, [&](int v) { return sqnorm(vertices_[v]); });
  S largest = 0;
  for (int u = 0; u < count; ++u) {
    const Vector<S> products = heights(vertices_[u]);
    for (int v = 0; v < u; ++v) {
      largest = max(largest, norm.is_euclidean() ? lengths[u] + lengths[v] - 2 * products[v]
                                                 : norm.squared(vertices_[u] - vertices_[v]));
    }
  }
  return largest;
}

template <class S>
Vector<S> Polytope<S>::nearest_point(const Vector<S>& x) const {
  const KeepExact exact;
  // In exact arithmetic any gain is real; in `double` a tiny one is rounding, and would never end.
  const S least_gain = convert<S>(is_rigorous<S> ? 0 : 1e-13);
  Vector<S> offset = vertices_.front() - x;
  Corral<S> corral{{offset}, {1}};
  while (true) {
    Vector<S> entering = argmin_linear(offset) - x;
    if (!(dot(offset, offset - entering) > least_gain * sqnorm(entering))) return x + offset;
    corral.points.push_back(std::move(entering));
    corral.weights.push_back(0);
    corral.settle();
    Vector<S> closer = corral.centre();
    if (!(sqnorm(closer) < sqnorm(offset))) return x + offset;
    offset = std::move(closer);
  }
}

template <class S>
Vector<S> Polytope<S>::project(const Vector<S>& x) const {
  if constexpr (is_rigorous<S>) {
    // Projection moves no two points apart, so an interval is projected as one of its points, and widened.
    const Vector<S> corner = x.map([](const S& entry) { return exact_below(entry, Precision::bits()); });
    const S width = sum(abs(x - corner));
    return nearest_point(corner).map([&](const S& entry) { return entry + hull(-width, width); });
  } else {
    return nearest_point(x);
  }
}

template class Polytope<double>;
template class Polytope<Real>;

}  // namespace saddlecheck
