#include "saddlecheck/claim/classes/functions.hpp"

#include "saddlecheck/claim/classes/formula_text.hpp"
#include "saddlecheck/number/elimination.hpp"
#include "saddlecheck/number/text.hpp"
#include "saddlecheck/problem/quadratic.hpp"
#include "saddlecheck/support/wording.hpp"

namespace saddlecheck {
namespace {

// One side of a coordinate's curve: `part` is its distance from the centre.
void add_curve(FormulaText& text, const Real& curvature, const std::string& part, const Real* cap) {
  if (cap == nullptr || curvature.is_exact_zero()) {
    text.add(curvature / 2, part + "^2");
  } else {
    text.add(curvature, "huber(" + part + ", " + to_string(*cap / curvature) + ")");
  }
}

}  // namespace

template <class S>
Separable<S> SeparableFunctions<S>::generate(Choices<S>& choices) const {
  Separable<S> f(dimension);
  const S steepest = choices.scale(0x1p-4, 0x1p6);
  f.centre = choices.reals(dimension, -2, 2);
  // Measured down from the steepest, so that the simplest choice is a plain quadratic.
  const auto curvatures = [&] { return steepest * (Vector<S>(dimension, 1) - choices.reals(dimension, 0, 1)); };
  f.left = curvatures();
  f.right = curvatures();

  const bool is_tilted = may_tilt && choices.chance(0.5);
  const S tilt_size = choices.scale(0x1p-10, 0x1p3);
  const Vector<S> tilt = choices.reals(dimension, -2, 2);
  if (is_tilted) f.tilt = tilt_size * tilt;
  const bool is_capped = choices.chance(0.25);
  const Vector<S> cap = choices.scales(dimension, 0x1p-4, 0x1p2);
  if (is_capped) f.cap = cap;
  if (may_have_kinks && choices.chance(0.5)) f.kink = choices.reals(dimension, 0, 2);
  return f;
}

template <class S>
Separable<S> SeparableFunctions<S>::read(const Datum& datum) const {
  datum.allow_only({"centre", "left", "right", "tilt", "kink", "cap"});
  Separable<S> f(dimension);
  f.centre = datum.vector_or_zero<S>("centre", dimension);
  f.left = datum.vector_or_zero<S>("left", dimension);
  f.right = datum.vector_or_zero<S>("right", dimension);
  f.tilt = datum.vector_or_zero<S>("tilt", dimension);
  f.kink = datum.vector_or_zero<S>("kink", dimension);
  if (const Datum* cap = datum.find("cap")) f.cap = cap->vector<S>(dimension);
  return f;
}

template <class S>
Datum SeparableFunctions<S>::write(const Separable<S>& f) {
  return Datum()
      .set("centre", Datum::of(f.centre))
      .set("left", Datum::of(f.left))
      .set("right", Datum::of(f.right))
      .set_unless_zero("tilt", Datum::of(f.tilt))
      .set_unless_zero("kink", Datum::of(f.kink))
      .set_unless_zero("cap", Datum::of(f.cap));
}

template <class S>
bool SeparableFunctions<S>::contains(const Separable<S>& f) const {
  return min(f.left) >= 0 && min(f.right) >= 0 && min(f.kink) >= 0 && (f.cap.empty() || min(f.cap) > 0) &&
         (may_have_kinks || max(f.kink) == 0) && (may_tilt || sqnorm(f.tilt) == 0);
}

template <class S>
std::string SeparableFunctions<S>::describe() const {
  return std::string(may_have_kinks ? "a" : "a smooth") + " convex separable function" +
         (may_tilt ? "" : " with no tilt");
}

template <class S>
std::string SeparableFunctions<S>::show(const Separable<S>& f) {
  FormulaText text;
  const int d = f.centre.size();
  const Vector<Real> caps = convert<Real>(f.cap);
  for (int i = 0; i < d; ++i) {
    const std::string u = FormulaText().add(1, FormulaText::coordinate("x", i, d)).add(-to_real(f.centre[i])).str();
    const Real* cap = caps.empty() ? nullptr : &caps[i];
    if (f.left[i] == f.right[i]) {
      add_curve(text, to_real(f.right[i]), f.centre[i] == 0 || cap != nullptr ? u : "(" + u + ")", cap);
    } else {
      add_curve(text, to_real(f.right[i]), "max(" + u + ", 0)", cap);
      add_curve(text, to_real(f.left[i]), "min(" + u + ", 0)", cap);
    }
    text.add(to_real(f.kink[i]), "|" + u + "|");
  }
  return text.add_linear(convert<Real>(f.tilt), "x").str();
}

template <class S>
typename SmoothFunctions<S>::Object SmoothFunctions<S>::generate(Choices<S>& choices) const {
  if (!choices.chance(0.25)) return std::make_shared<Separable<S>>(separable_functions<S>(dimension).generate(choices));
  const S ridge = choices.scale(0x1p-6, 1);
  Vector<S> slope = choices.reals(dimension, -4, 4);
  const Matrix<S> root = choices.matrix(dimension, dimension, -2, 2);
  return std::make_shared<Quadratic<S>>(root.transposed() * root + ridge * Matrix<S>::identity(dimension),
                                        std::move(slope));
}

template <class S>
typename SmoothFunctions<S>::Object SmoothFunctions<S>::read(const Datum& datum) const {
  const Datum* hessian = datum.find("hessian");
  if (hessian == nullptr) return std::make_shared<Separable<S>>(separable_functions<S>(dimension).read(datum));
  datum.allow_only({"hessian", "slope"});
  return std::make_shared<Quadratic<S>>(hessian->matrix<S>(dimension, dimension),
                                        datum.vector_or_zero<S>("slope", dimension));
}

template <class S>
Datum SmoothFunctions<S>::write(const Object& f) {
  const auto* quadratic = dynamic_cast<const Quadratic<S>*>(f.get());
  if (quadratic == nullptr) return SeparableFunctions<S>::write(dynamic_cast<const Separable<S>&>(*f));
  return Datum().set("hessian", Datum::of(quadratic->hessian)).set("slope", Datum::of(quadratic->slope));
}

template <class S>
bool SmoothFunctions<S>::contains(const Object& f) const {
  const auto* quadratic = dynamic_cast<const Quadratic<S>*>(f.get());
  if (quadratic == nullptr) return separable_functions<S>(dimension).contains(dynamic_cast<const Separable<S>&>(*f));
  const Matrix<S>& q = quadratic->hessian;
  return q == q.transposed() && is_positive_semidefinite(q) && determinant(q) != 0;
}

template <class S>
std::string SmoothFunctions<S>::show(const Object& f) {
  const auto* quadratic = dynamic_cast<const Quadratic<S>*>(f.get());
  if (quadratic == nullptr) return SeparableFunctions<S>::show(dynamic_cast<const Separable<S>&>(*f));
  FormulaText text;
  const int d = quadratic->slope.size();
  for (int i = 0; i < d; ++i) {
    const std::string x = FormulaText::coordinate("x", i, d);
    text.add(to_real(quadratic->hessian(i, i)) / 2, x + "^2");
    for (int j = i + 1; j < d; ++j) {
      text.add(to_real(quadratic->hessian(i, j)), x + "*" + FormulaText::coordinate("x", j, d));
    }
  }
  return text.add_linear(convert<Real>(quadratic->slope), "x").str();
}

template <class S>
MaxAffine<S> MaxAffineFunctions<S>::generate(Choices<S>& choices) const {
  const int pieces = choices.size(1, 2 * dimension + 2);
  Vector<S> offsets = choices.reals(pieces, -2, 2);
  return {choices.matrix(pieces, dimension, -2, 2), std::move(offsets)};
}

template <class S>
MaxAffine<S> MaxAffineFunctions<S>::read(const Datum& datum) const {
  datum.allow_only({"slopes", "offsets"});
  const int pieces = static_cast<int>(datum["slopes"].list().size());
  return {datum["slopes"].matrix<S>(pieces, dimension), datum.vector_or_zero<S>("offsets", pieces)};
}

template <class S>
Datum MaxAffineFunctions<S>::write(const MaxAffine<S>& f) {
  return Datum().set("slopes", Datum::of(f.slopes)).set_unless_zero("offsets", Datum::of(f.offsets));
}

template <class S>
std::string MaxAffineFunctions<S>::show(const MaxAffine<S>& f) {
  std::vector<std::string> pieces(f.offsets.size());
  for (int i = 0; i < f.offsets.size(); ++i) {
    pieces[i] = FormulaText().add_linear(convert<Real>(f.slopes.row(i)), "x").add(to_real(f.offsets[i])).str();
  }
  return pieces.size() == 1 ? pieces.front() : "max(" + join(pieces) + ")";
}

#define INSTANTIATE(S)                   \
  template struct SeparableFunctions<S>; \
  template struct SmoothFunctions<S>;    \
  template struct MaxAffineFunctions<S>;
SADDLECHECK_FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace saddlecheck
