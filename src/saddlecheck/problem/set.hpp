// Non-empty closed convex sets: the whole space, boxes, balls and the simplex.
#pragma once

#include "saddlecheck/problem/norm.hpp"

namespace saddlecheck {

template <class S>
class ConvexSet {
 public:
  virtual ~ConvexSet() = default;

  virtual int dimension() const = 0;
  virtual bool is_bounded() const { return true; }
  virtual bool contains(const Vector<S>& x) const = 0;
  // A minimiser of <g, x> over the set, by a fixed rule for ties. Throws `Undefined` if there is none.
  virtual Vector<S> argmin_linear(const Vector<S>& g) const = 0;
  virtual S squared_diameter(const Norm<S>& norm) const = 0;
};

// A set that also has a Euclidean projection, so that learners can play on it.
template <class S>
class Domain : public ConvexSet<S> {
 public:
  virtual Vector<S> project(const Vector<S>& x) const = 0;
};

template <class S>
class Space final : public Domain<S> {
 public:
  explicit Space(int dimension) : dimension_(dimension) {}

  int dimension() const override { return dimension_; }
  bool is_bounded() const override { return false; }
  bool contains(const Vector<S>& x) const override { return x.size() == dimension_; }
  Vector<S> argmin_linear(const Vector<S>& g) const override;
  S squared_diameter(const Norm<S>& norm) const override;
  Vector<S> project(const Vector<S>& x) const override { return x; }

 private:
  int dimension_;
};

// lower <= x <= upper, entry by entry. A tie goes to the entry nearest 0.
template <class S>
class Box final : public Domain<S> {
 public:
  Box(Vector<S> lower, Vector<S> upper) : lower_(std::move(lower)), upper_(std::move(upper)) {}

  const Vector<S>& lower() const { return lower_; }
  const Vector<S>& upper() const { return upper_; }
  int dimension() const override { return lower_.size(); }
  bool contains(const Vector<S>& x) const override;
  Vector<S> argmin_linear(const Vector<S>& g) const override;
  S squared_diameter(const Norm<S>& norm) const override { return norm.squared(upper_ - lower_); }
  Vector<S> project(const Vector<S>& x) const override;

 private:
  Vector<S> lower_;
  Vector<S> upper_;
};

// |x|_p <= radius, for 1 < p <= 2. A tie goes to the origin.
template <class S>
class LpBall final : public ConvexSet<S> {
 public:
  LpBall(int dimension, Norm<S> norm, S radius)
      : dimension_(dimension), norm_(std::move(norm)), radius_(std::move(radius)) {}

  const Norm<S>& norm() const { return norm_; }
  const S& radius() const { return radius_; }
  // The norm whose unit ball this is.
  S gauge(const Vector<S>& x) const { return norm_(x) / radius_; }
  int dimension() const override { return dimension_; }
  bool contains(const Vector<S>& x) const override;
  Vector<S> argmin_linear(const Vector<S>& g) const override;
  S squared_diameter(const Norm<S>& norm) const override;

 private:
  int dimension_;
  Norm<S> norm_;
  S radius_;
};

// The Euclidean ball about the origin: the one lp ball whose projection has a closed form.
template <class S>
class Ball final : public Domain<S> {
 public:
  Ball(int dimension, S radius) : ball_(dimension, Norm<S>::euclidean(), std::move(radius)) {}

  const LpBall<S>& as_lp_ball() const { return ball_; }
  const S& radius() const { return ball_.radius(); }
  int dimension() const override { return ball_.dimension(); }
  bool contains(const Vector<S>& x) const override { return ball_.contains(x); }
  Vector<S> argmin_linear(const Vector<S>& g) const override { return ball_.argmin_linear(g); }
  S squared_diameter(const Norm<S>& norm) const override { return ball_.squared_diameter(norm); }
  Vector<S> project(const Vector<S>& x) const override;

 private:
  LpBall<S> ball_;
};

// Probability vectors. A tie goes to the first vertex.
template <class S>
class Simplex final : public Domain<S> {
 public:
  explicit Simplex(int dimension) : dimension_(dimension) {}

  Vector<S> uniform() const { return Vector<S>(dimension_, ratio<S>(1, dimension_)); }
  int dimension() const override { return dimension_; }
  bool contains(const Vector<S>& x) const override;
  Vector<S> argmin_linear(const Vector<S>& g) const override { return Vector<S>::unit(dimension_, argmin(g)); }
  S squared_diameter(const Norm<S>& norm) const override;
  Vector<S> project(const Vector<S>& x) const override;

 private:
  int dimension_;
};

}  // namespace saddlecheck
