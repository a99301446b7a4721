#include "saddlecheck/claim/classes/losses.hpp"

#include "saddlecheck/claim/classes/formula_text.hpp"

namespace saddlecheck {

template <class S>
Objective<S> Objectives<S>::generate(Choices<S>& choices) const {
  Objective<S> h(choices.reals(dimension, -4, 4));
  if (is_regulariser && !choices.chance(0.5)) h.slope = Vector<S>(dimension);
  if (curvature != Curvature::none) {
    const int curves = static_cast<int>(choices.chance(0.5)) | static_cast<int>(must_curve);
    const S modulus = choices.scale(0x1p-3, 0x1p3);
    (curvature == Curvature::quadratic ? h.quadratic : h.entropy) = curves * modulus;
  }
  if (may_have_kinks && choices.chance(0.25)) h.l1 = choices.real(0, 2);
  return h;
}

template <class S>
Objective<S> Objectives<S>::read(const Datum& datum) const {
  datum.allow_only({"slope", "quadratic", "entropy", "l1", "constant"});
  Objective<S> h(datum.vector_or_zero<S>("slope", dimension));
  h.quadratic = datum.number_or_zero<S>("quadratic");
  h.entropy = datum.number_or_zero<S>("entropy");
  h.l1 = datum.number_or_zero<S>("l1");
  h.constant = datum.number_or_zero<S>("constant");
  return h;
}

template <class S>
Datum Objectives<S>::write(const Objective<S>& h) {
  return Datum()
      .set("slope", Datum::of(h.slope))
      .set_unless_zero("quadratic", Datum::of(h.quadratic))
      .set_unless_zero("entropy", Datum::of(h.entropy))
      .set_unless_zero("l1", Datum::of(h.l1))
      .set_unless_zero("constant", Datum::of(h.constant));
}

template <class S>
bool Objectives<S>::contains(const Objective<S>& h) const {
  const auto fits = [](const S& weight, bool allowed) { return allowed ? weight >= 0 : weight == 0; };
  return fits(h.quadratic, curvature == Curvature::quadratic) && fits(h.entropy, curvature == Curvature::entropy) &&
         fits(h.l1, may_have_kinks) && (!must_curve || h.quadratic + h.entropy > 0);
}

template <class S>
std::string Objectives<S>::describe() const {
  std::string text = "a linear function";
  if (curvature != Curvature::none) {
    text += std::string(" plus a ") + (must_curve ? "positive" : "non-negative") + " multiple of " +
            (curvature == Curvature::quadratic ? "|z|^2" : "sum z ln z");
  }
  return may_have_kinks ? text + " plus a non-negative multiple of |z|_1" : text;
}

template <class S>
std::string Objectives<S>::show(const Objective<S>& h) {
  const bool on_a_line = h.slope.size() == 1;
  return FormulaText()
      .add(to_real(h.quadratic) / 2, on_a_line ? "z^2" : "|z|^2")
      .add(to_real(h.entropy), "sum(z ln z)")
      .add(to_real(h.l1), on_a_line ? "|z|" : "|z|_1")
      .add_linear(convert<Real>(h.slope), "z")
      .add(to_real(h.constant))
      .str();
}

template struct Objectives<double>;
template struct Objectives<Real>;

}  // namespace saddlecheck
