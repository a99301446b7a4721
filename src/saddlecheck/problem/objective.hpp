// Losses, hints and regularisers: convex functions that can be added up and minimised in closed form,
//
//   h(z) = constant + <slope, z> + (quadratic / 2) |z|^2 + l1 |z|_1 + entropy sum z_i ln z_i + sum_j w_j f_j(z).
#pragma once

#include "saddlecheck/problem/function.hpp"
#include "saddlecheck/problem/set.hpp"

namespace saddlecheck {

template <class S>
struct Objective final : Function<S> {
  // Any other function, which must outlive the objective.
  struct Term {
    S weight;
    const Function<S>* function;
  };

  explicit Objective(int dimension) : slope(dimension) {}
  explicit Objective(Vector<S> linear) : slope(std::move(linear)) {}
  // (b / 2) |z - centre|^2: b-strongly convex in the Euclidean norm.
  static Objective euclidean(const Vector<S>& centre, const S& b = 1);
  // b sum z_i ln z_i: b-strongly convex on the simplex in the l1 norm, by Pinsker's inequality.
  static Objective entropic(int dimension, const S& b = 1);

  Vector<S> slope;
  S constant = 0;
  S quadratic = 0;
  S l1 = 0;
  S entropy = 0;
  ShortList<Term, 1> terms;

  S value(const Vector<S>& z) const override;
  Vector<S> gradient(const Vector<S>& z) const override;
  // The modulus of strong convexity that the quadratic and the entropy give, in the l1 or the Euclidean norm.
  S modulus(const Norm<S>& norm) const;

  // *this += weight * other
  void add(const S& weight, const Objective& other);
  Objective plus(const S& weight, const Objective& other) const;
  Objective scaled(const S& weight) const { return Objective(slope.size()).plus(weight, *this); }
};

// A minimiser over the set. Closed forms exist for entropy on the simplex; for a quadratic anywhere; for an l1 term
// on a box, a ball, the simplex or the whole space; and for one further function with `argmin_tilted`, on the whole
// space. Other mixtures throw `std::invalid_argument`, and a minimum that is not attained throws `Undefined`.
template <class S>
Vector<S> argmin(const Objective<S>& h, const Domain<S>& set);

template <class S>
S minimum(const Objective<S>& h, const Domain<S>& set) {
  return h(argmin(h, set));
}

// argmin_z step h(z) + B_phi(z, from)
template <class S>
Vector<S> mirror_step(const Objective<S>& phi, const Domain<S>& set, const Vector<S>& from, const S& step,
                      const Objective<S>& h) {
  Objective<S> model = phi.plus(step, h);
  model.slope -= phi.gradient(from);
  return argmin(model, set);
}

}  // namespace saddlecheck
