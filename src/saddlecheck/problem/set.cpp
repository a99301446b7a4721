#include "saddlecheck/problem/set.hpp"

#include <algorithm>

#include <functional>

namespace saddlecheck {
namespace {

// Intervals cannot always be ordered, but min and max of a pair always enclose the ordered pair.
template <class S>
void sort_descending(Vector<S>& x) {
  const auto is_comparable = [](const S& entry) {
    if constexpr (is_rigorous<S>) {
      return entry.is_exact();
    } else {
      return !std::isnan(entry);
    }
  };
  if (std::all_of(x.begin(), x.end(), is_comparable)) return std::sort(x.begin(), x.end(), std::greater());
  for (int end = 1; end < x.size(); ++end) {
    for (int i = end; i > 0; --i) {
      S larger = max(x[i - 1], x[i]);
      x[i] = min(x[i - 1], x[i]);
      x[i - 1] = std::move(larger);
    }
  }
}

}  // namespace

template <class S>
Vector<S> Space<S>::argmin_linear(const Vector<S>& g) const {
  if (sqnorm(g) > 0) throw Undefined("a linear function has no minimum on the whole space");
  return Vector<S>(dimension_);
}

template <class S>
S Space<S>::squared_diameter(const Norm<S>& /*norm*/) const {
  throw Undefined("the whole space has no diameter");
}

template <class S>
bool Box<S>::contains(const Vector<S>& x) const {
  if (x.size() != dimension()) return false;
  for (int i = 0; i < x.size(); ++i) {
    if (x[i] < lower_[i] || x[i] > upper_[i]) return false;
  }
  return true;
}

template <class S>
Vector<S> Box<S>::argmin_linear(const Vector<S>& g) const {
  Vector<S> corner = project(Vector<S>(dimension()));
  for (int i = 0; i < corner.size(); ++i) {
    corner[i] = where_positive(g[i], lower_[i], where_positive(-g[i], upper_[i], corner[i]));
  }
  return corner;
}

template <class S>
Vector<S> Box<S>::project(const Vector<S>& x) const {
  if constexpr (is_rigorous<S>) {
    return Vector<S>::from(dimension(), [&](int i) { return clamp(x[i], lower_[i], upper_[i]); });
  } else {
    // Two entries at a time. A NaN in x fails both comparisons, and stays.
    Vector<S> inside = Vector<S>::combined(x, lower_, [](const auto& a, const auto& low) { return low > a ? low : a; });
    inside.combine(inside, upper_, [](const auto& a, const auto& high) { return high < a ? high : a; });
    return inside;
  }
}

template <class S>
bool LpBall<S>::contains(const Vector<S>& x) const {
  if (x.size() != dimension_) return false;
  return sum_over(dimension_, [&](int i) { return pow(abs(x[i]) / radius_, norm_.p()); }) <= 1;
}

// Equality in Hoelder's inequality: |x_i| is proportional to |g_i|^(q - 1).
template <class S>
Vector<S> LpBall<S>::argmin_linear(const Vector<S>& g) const {
  const S length = norm_.dual(g);
  if (length == 0) return Vector<S>(dimension_);
  if (dimension_ == 1) return {-radius_ * sign(g[0])};
  if (norm_.is_euclidean()) return (-radius_ / length) * g;
  const S power = 1 / (norm_.p() - 1);
  return g.map([&](const S& entry) {
    return radius_ * (pow(max(-entry, 0) / length, power) - pow(max(entry, 0) / length, power));
  });
}

// The farthest points lie on the diagonal if the norm's exponent is below the ball's, and on an axis otherwise.
template <class S>
S LpBall<S>::squared_diameter(const Norm<S>& norm) const {
  return 4 * square(radius_) * pow(S(dimension_), max(2 / norm.p() - 2 / norm_.p(), 0));
}

template <class S>
Vector<S> Ball<S>::project(const Vector<S>& x) const {
  if (x.size() == 1) return {clamp(x[0], -radius(), radius())};
  return x / sqrt(max(sqnorm(x) / square(radius()), 1));
}

template <class S>
bool Simplex<S>::contains(const Vector<S>& x) const {
  return x.size() == dimension_ && min(x) >= 0 && sum(x) == 1;
}

template <class S>
S Simplex<S>::squared_diameter(const Norm<S>& norm) const {
  return dimension_ == 1 ? S(0) : norm.squared({1, -1});
}

// The projection is max(x - threshold, 0), and the threshold is the largest (sum of the top k entries - 1) / k.
template <class S>
Vector<S> Simplex<S>::project(const Vector<S>& x) const {
  Vector<S> sorted = x;
  sort_descending(sorted);
  S excess = sorted[0] - 1;
  S threshold = excess;
  for (int k = 1; k < dimension_; ++k) {
    excess += sorted[k];
    threshold = max(threshold, excess / (k + 1));
  }
  return x.map([&](const S& entry) { return max(entry - threshold, 0); });
}

#define INSTANTIATE(S)      \
  template class Space<S>;  \
  template class Box<S>;    \
  template class LpBall<S>; \
  template class Ball<S>;   \
  template class Simplex<S>;
SADDLECHECK_FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace saddlecheck
