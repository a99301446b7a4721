// Functions on R^d, and convex conjugates f*(y) = sup_x <x, y> - f(x).
#pragma once

#include <memory>
#include <stdexcept>

#include "saddlecheck/problem/norm.hpp"

namespace saddlecheck {

template <class S>
class Function {
 public:
  virtual ~Function() = default;

  virtual S value(const Vector<S>& x) const = 0;
  // The gradient; at a kink of a convex function, one fixed subgradient.
  virtual Vector<S> gradient(const Vector<S>& x) const = 0;
  // argmin_x f(x) + <tilt, x>, for the functions that have it in closed form. The rest throw `std::invalid_argument`.
  virtual Vector<S> argmin_tilted(const Vector<S>& tilt) const;

  S operator()(const Vector<S>& x) const { return value(x); }
  // B_f(z, u) = f(z) - f(u) - <grad f(u), z - u>
  S bregman(const Vector<S>& z, const Vector<S>& u) const;
};

// A convex function whose conjugate is known in closed form.
template <class S>
class Conjugable : public Function<S> {
 public:
  // To be evaluated on its domain only. It has `argmin_tilted`.
  virtual std::shared_ptr<const Function<S>> conjugate() const = 0;
  // An L with |grad f(x) - grad f(u)|* <= L |x - u|. Throws `Undefined` if f has a kink.
  virtual S smoothness(const Norm<S>& norm) const = 0;
};

}  // namespace saddlecheck
