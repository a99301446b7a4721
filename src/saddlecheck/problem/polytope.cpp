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

  // The weights of the point of the affine hull that is nearest to x. Only the right side of the system depends on x,
  // whose digits may be many.
  std::optional<Vector<S>> affine_minimiser(const Vector<S>& x) const {
    const int n = weights.size() - 1;
    std::vector<Vector<S>> edges;
    edges.reserve(n);
    Matrix<S> gram(n, n);
    for (int i = 0; i < n; ++i) {
      edges.push_back(points[i + 1] - points[0]);
      for (int j = 0; j <= i; ++j) gram(i, j) = gram(j, i) = dot(edges[i], edges[j]);
    }
    const Vector<S> offset = x - points[0];
    const auto shares = solve(gram, Vector<S>::from(n, [&](int i) { return dot(edges[i], offset); }));
    return shares ? std::optional(concatenate({1 - sum(*shares)}, *shares)) : std::nullopt;
  }

  // Moves towards the affine minimiser, dropping each point whose weight reaches 0 on the way.
  void settle(const Vector<S>& x) {
    while (const auto target = affine_minimiser(x)) {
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
  Vector<S> nearest = vertices_.front();
  Corral<S> corral{{nearest}, {1}};
  while (true) {
    const Vector<S> offset = nearest - x;
    Vector<S> entering = argmin_linear(offset);
    // In exact arithmetic any gain is real; in `double` a tiny one is rounding, and would never end.
    const S least_gain = is_rigorous<S> ? S(0) : convert<S>(1e-13) * sqnorm(entering - x);
    // The exact offset is normal to the corral, so any of its points can stand for `nearest`, and has fewer digits.
    if (!(dot(offset, (is_rigorous<S> ? corral.points.front() : nearest) - entering) > least_gain)) return nearest;
    corral.points.push_back(std::move(entering));
    corral.weights.push_back(0);
    corral.settle(x);
    Vector<S> closer = corral.centre();
    if (!is_rigorous<S> && !(sqnorm(closer - x) < sqnorm(offset))) return nearest;
    nearest = std::move(closer);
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
