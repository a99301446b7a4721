// The convex hull of finitely many points. A tie goes to the first vertex.
// Projection is Wolfe's minimum-norm-point algorithm (1976), which ends after finitely many exact steps.
#pragma once

#include <vector>

#include "saddlecheck/problem/set.hpp"

namespace saddlecheck {

template <class S>
class Polytope final : public Domain<S> {
 public:
  explicit Polytope(std::vector<Vector<S>> vertices);

  const std::vector<Vector<S>>& vertices() const { return vertices_; }
  // The point with these weights on the vertices.
  Vector<S> combine(const Vector<S>& weights) const;
  // <g, v> for each vertex v.
  Vector<S> heights(const Vector<S>& g) const;

  int dimension() const override { return vertices_.front().size(); }
  bool contains(const Vector<S>& x) const override;
  Vector<S> argmin_linear(const Vector<S>& g) const override { return vertices_[argmin(heights(g))]; }
  S squared_diameter(const Norm<S>& norm) const override;
  Vector<S> project(const Vector<S>& x) const override;

 private:
  Vector<S> nearest_point(const Vector<S>& x) const;

  std::vector<Vector<S>> vertices_;
  // The vertices' nonzero coordinates, vertex after vertex: polytopes of high dimension are mostly zeros.
  std::vector<std::pair<int, int>> nonzeros_;
};

}  // namespace saddlecheck
