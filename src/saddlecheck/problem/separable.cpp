#include "saddlecheck/problem/separable.hpp"

#include <optional>

namespace saddlecheck {
namespace {

template <class S>
S capped(const Separable<S>& f, int i, const S& slope) {
  return f.cap.empty() ? slope : min(slope, f.cap[i]);
}

// The integral of min(curvature * u, cap) from 0 to `distance`.
template <class S>
S rise(const Separable<S>& f, int i, const S& curvature, const S& distance) {
  if (f.cap.empty() || is_exact_zero(curvature)) return curvature * square(distance) / 2;
  const S slope = capped(f, i, curvature * distance);
  return slope * (distance - slope / (2 * curvature));
}

// Where the i-th term is least; nothing if it falls for ever, against the sign of its tilt.
template <class S>
std::optional<S> turning_point(const Separable<S>& f, int i) {
  const S pull = abs(f.tilt[i]) - f.kink[i];
  if (pull <= 0) return f.centre[i];
  const S& curvature = f.tilt[i] > 0 ? f.left[i] : f.right[i];
  if (curvature == 0 || (!f.cap.empty() && f.cap[i] < pull)) return std::nullopt;
  return f.centre[i] - sign(f.tilt[i]) * pull / curvature;
}

// With v = y_i - tilt_i, the i-th term of f* is centre_i v on the flat part |v| <= kink_i. Beyond either end it gains
// excess^2 / (2 curvature), until the excess reaches the cap and the domain ends.
template <class S>
class SeparableConjugate final : public Function<S> {
 public:
  explicit SeparableConjugate(const Separable<S>& f) : f_(f) {}

  S value(const Vector<S>& y) const override {
    return sum_over(y.size(), [&](int i) {
      const S v = y[i] - f_.tilt[i];
      const S above = max(v - f_.kink[i], 0);
      const S below = max(-v - f_.kink[i], 0);
      return f_.centre[i] * v + (above * stretch(above, f_.right[i]) + below * stretch(below, f_.left[i])) / 2;
    });
  }

  Vector<S> gradient(const Vector<S>& y) const override {
    return Vector<S>::from(y.size(), [&](int i) {
      const S v = y[i] - f_.tilt[i];
      return f_.centre[i] + stretch(max(v - f_.kink[i], 0), f_.right[i]) - stretch(max(-v - f_.kink[i], 0), f_.left[i]);
    });
  }

  // Walks downhill from the middle of the flat part. It never asks for grad f, so that a game which uses it is an
  // independent witness against a method which does.
  Vector<S> argmin_tilted(const Vector<S>& tilt) const override {
    return Vector<S>::from(tilt.size(), [&](int i) {
      const S flat_slope = f_.centre[i] + tilt[i];
      const S flat_walk = is_exact_zero(f_.kink[i]) ? S(0) : -f_.kink[i] * sign(flat_slope);
      return f_.tilt[i] + flat_walk + capped(f_, i, f_.right[i] * max(-flat_slope, 0)) -
             capped(f_, i, f_.left[i] * max(flat_slope, 0));
    });
  }

 private:
  // On a side with no curvature the domain has no excess.
  static S stretch(const S& excess, const S& curvature) { return is_exact_zero(curvature) ? S(0) : excess / curvature; }

  Separable<S> f_;
};

}  // namespace

template <class S>
S Separable<S>::value(const Vector<S>& x) const {
  return sum_over(x.size(), [&](int i) {
    const S u = x[i] - centre[i];
    return tilt[i] * x[i] + kink[i] * abs(u) + rise(*this, i, right[i], max(u, 0)) +
           rise(*this, i, left[i], max(-u, 0));
  });
}

template <class S>
Vector<S> Separable<S>::gradient(const Vector<S>& x) const {
  return Vector<S>::from(x.size(), [&](int i) {
    const S u = x[i] - centre[i];
    const S smooth = tilt[i] + capped(*this, i, right[i] * max(u, 0)) - capped(*this, i, left[i] * max(-u, 0));
    return is_exact_zero(kink[i]) ? smooth : smooth + kink[i] * sign(u);
  });
}

template <class S>
std::shared_ptr<const Function<S>> Separable<S>::conjugate() const {
  return std::make_shared<SeparableConjugate<S>>(*this);
}

// The Hessian is diagonal, so its norm from lp to lq is its largest entry for every p <= 2.
template <class S>
S Separable<S>::smoothness(const Norm<S>& /*norm*/) const {
  if (max(kink) > 0) throw Undefined("a function with a kink is not smooth");
  return max(max(left), max(right));
}

template <class S>
Vector<S> Separable<S>::minimiser(const Box<S>& box) const {
  const Vector<S> corner = box.argmin_linear(tilt);
  return box.project(
      Vector<S>::from(corner.size(), [&](int i) { return turning_point(*this, i).value_or(corner[i]); }));
}

template <class S>
Vector<S> Separable<S>::minimiser() const {
  return Vector<S>::from(centre.size(), [&](int i) {
    const std::optional<S> point = turning_point(*this, i);
    if (!point) throw Undefined("the function has no minimum");
    return *point;
  });
}

template struct Separable<double>;
template struct Separable<Real>;

}  // namespace saddlecheck
