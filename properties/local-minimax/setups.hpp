// The objectives on which this suite's statements are tried. All of it is exact.
#pragma once

#include <functional>

#include "properties/catalogue.hpp"
#include "saddlecheck/claim/case.hpp"
#include "saddlecheck/claim/classes/numbers.hpp"
#include "saddlecheck/number/precision.hpp"
#include "saddlecheck/tools/classify/candidates.hpp"
#include "saddlecheck/tools/classify/local_minimax.hpp"

namespace saddlecheck::local_minimax {

using ExactCase = Case<Real>;
using Hessian = GameHessian<Real>;
using Entries = Vector<Real>;

// The cases of an exact entry cost up to a millisecond each, so it gets this share of the usual number.
inline constexpr double exact_effort = 0.03;

inline void add_exact(Catalogue& catalogue, const char* id, void (*body)(ExactCase&),
                      std::vector<std::string> examples = {}) {
  catalogue.add({id, {nullptr, body}, from_json(std::move(examples)), exact_effort});
}

enum class Signature { any, invertible, positive, negative, nonnegative, nonpositive };

// Drawn as L D L' with small integers, so that zero eigenvalues and ties are common.
struct SymmetricMatrices {
  using Object = Matrix<Real>;
  int size;
  Signature signature = Signature::any;

  Object generate(Choices<Real>& choices) const;
  Object read(const Datum& datum) const { return datum.matrix<Real>(size, size); }
  static Datum write(const Object& m) { return m; }
  bool contains(const Object& m) const;
  std::string describe() const;
};

// Any matrix of this shape, drawn with integers up to `largest_drawn`.
struct SmallIntegerMatrices : Matrices<Real> {
  int largest_drawn = 3;
  Object generate(Choices<Real>& choices) const;
};

// Vectors with entries in [-1, 1].
struct CubeVectors : Vectors<Real> {
  explicit CubeVectors(int size) : Vectors<Real>{size, 1} {}
  bool contains(const Object& x) const { return x.size() == size && max(abs(x)) <= 1; }
  std::string describe() const { return Vectors<Real>::describe() + " with entries in [-1, 1]"; }
};

// "n" and "m", then "A", "B" and "C".
Hessian draw_hessian(ExactCase& c, Signature a = Signature::any, Signature b = Signature::any, int largest_drawn = 3);
// The same with "S" in place of "A".
Hessian draw_by_schur(ExactCase& c, Signature s, Signature b, int largest_drawn = 3);

bool is_positive_definite(const Matrix<Real>& m);
bool is_strict_minimax(const Hessian& h);
bool is_nondegenerate(const Hessian& h);
Hessian scalar_hessian(const Real& a, const Real& b, const Real& c);

// f(z) = slope'z + z'Hz/2 + (u'z)^3 for z = (x, y), to be looked at near the origin.
struct Cubic {
  explicit Cubic(Hessian hessian);

  Hessian h;
  Entries u;
  Entries slope;
  std::vector<Position> positions;

  int size() const { return h.n() + h.m(); }
  Real operator()(const Entries& z) const { return dot(slope, z) + dot(z, h.whole() * z) / 2 + pow(dot(u, z), 3); }
  Real operator()(const Entries& x, const Entries& y) const { return (*this)(concatenate(x, y)); }
  Formula formula(const std::vector<Formula>& z) const;
  Verdicts verdicts() const;

  // A radius r <= 1 such that, with the cubic term bounded by e |z|^2 / 2 on the cube of that radius, H + eI and H - eI
  // both still have the property. H must have it, and so must all matrices near H.
  Real radius_keeping(const std::function<bool(const Hessian&)>& property) const;
  // A radius r <= 1 within which every partial derivative that is not 0 at the origin keeps its sign.
  Real radius_keeping_slopes() const;
};

// With the cubic term "u", which is often 0.
Cubic draw_cubic(ExactCase& c, Hessian h);
// "slope", and "sides": 1 for a variable on its lower bound, -1 on its upper bound, 0 inside.
void draw_slope_and_sides(ExactCase& c, Cubic& f);

std::vector<Formula> variables(int count);
// The first `minimisers` coordinates are x.
Verdicts verdicts_at(const Formula& f, int minimisers, const Point& point);
// The point with these coordinates, placed in a box.
Point point_in(const std::vector<Bounds>& box, const std::vector<Formula>& coordinates);

}  // namespace saddlecheck::local_minimax
