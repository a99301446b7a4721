// X x Y, whose points are (x, y) joined into one vector. Both factors must outlive it.
#pragma once

#include "saddlecheck/problem/set.hpp"

namespace saddlecheck {

template <class S>
class ProductSet final : public Domain<S> {
 public:
  ProductSet(const Domain<S>& x_set, const Domain<S>& y_set) : x_set_(&x_set), y_set_(&y_set) {}

  int dimension() const override { return x_set_->dimension() + y_set_->dimension(); }
  bool is_bounded() const override { return x_set_->is_bounded() && y_set_->is_bounded(); }
  bool contains(const Vector<S>& w) const override {
    return w.size() == dimension() && x_set_->contains(x_part(w)) && y_set_->contains(y_part(w));
  }
  Vector<S> argmin_linear(const Vector<S>& g) const override {
    return concatenate(x_set_->argmin_linear(x_part(g)), y_set_->argmin_linear(y_part(g)));
  }
  S squared_diameter(const Norm<S>& norm) const override {
    return norm.squared({sqrt(x_set_->squared_diameter(norm)), sqrt(y_set_->squared_diameter(norm))});
  }
  Vector<S> project(const Vector<S>& w) const override {
    return concatenate(x_set_->project(x_part(w)), y_set_->project(y_part(w)));
  }

 private:
  Vector<S> x_part(const Vector<S>& w) const { return w.segment(0, x_set_->dimension()); }
  Vector<S> y_part(const Vector<S>& w) const { return w.segment(x_set_->dimension(), y_set_->dimension()); }

  const Domain<S>* x_set_;
  const Domain<S>* y_set_;
};

}  // namespace saddlecheck
