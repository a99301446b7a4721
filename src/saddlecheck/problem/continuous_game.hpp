// Games in which player i picks x_i in a convex compact X_i and maximises a smooth u_i(x), which need not be concave.
#pragma once

#include <memory>
#include <vector>

#include "saddlecheck/problem/function.hpp"
#include "saddlecheck/problem/set.hpp"

namespace saddlecheck {

// u(x) = sum_m c_m s_m(<a_m, x> + phase_m), where s_m(t) is t, t^2/2 or sin t.
template <class S>
struct RidgeSum final : Function<S> {
  enum class Shape { line, square, sine };
  struct Ridge {
    Shape shape;
    S weight;             // c
    Vector<S> direction;  // a
    S phase = 0;
  };

  RidgeSum(std::initializer_list<Ridge> terms = {}) : ridges(terms) {}

  std::vector<Ridge> ridges;

  S value(const Vector<S>& x) const override;
  Vector<S> gradient(const Vector<S>& x) const override;
};

// A profile x is the players' choices, one after another.
template <class S>
class ContinuousGame {
 public:
  using Set = std::shared_ptr<const Domain<S>>;
  ContinuousGame(std::vector<Set> sets, std::vector<RidgeSum<S>> utilities);

  int players() const { return static_cast<int>(sets_.size()); }
  const Domain<S>& set(int i) const { return *sets_[i]; }
  Vector<S> part(int i, const Vector<S>& x) const { return x.segment(starts_[i], set(i).dimension()); }
  // (y, x_-i)
  Vector<S> with_part(int i, Vector<S> x, const Vector<S>& y) const;

  S utility(int i, const Vector<S>& x) const { return utilities_[i].value(x); }
  // g_i, the gradient of u_i in x_i.
  Vector<S> gradient(int i, const Vector<S>& x) const { return part(i, utilities_[i].gradient(x)); }

  // D_i
  S diameter(int i) const { return sqrt(set(i).squared_diameter(Norm<S>::euclidean())); }
  // G_i, a bound on |g_i| over all profiles.
  S gradient_bound(int i) const;
  // L_i, a Lipschitz constant of g_i in x_i.
  S smoothness(int i) const;

 private:
  S largest_slope(const typename RidgeSum<S>::Ridge& ridge) const;

  std::vector<Set> sets_;
  std::vector<RidgeSum<S>> utilities_;
  std::vector<int> starts_;
};

}  // namespace saddlecheck
