#include "saddlecheck/claim/classes/formula_text.hpp"
#include "saddlecheck/claim/oracle/member.hpp"

namespace saddlecheck {

template <class S>
Spline<S> SplineText<S>::read(const Datum& datum, int dimension) {
  datum.allow_only({"centre", "level", "tilt", "above", "below"});
  Spline<S> f(dimension);
  f.centre = datum.vector_or_zero<S>("centre", dimension);
  f.level = datum.number_or_zero<S>("level");
  f.tilt = datum.vector_or_zero<S>("tilt", dimension);
  for (int i = 0; i < dimension; ++i) {
    for (const int side : {1, -1}) {
      const Datum::List& sides = datum[side > 0 ? "above" : "below"].list();
      if (std::ssize(sides) != dimension || sides[i].list().empty())
        throw InputError("each side of each coordinate needs a piece");
      for (const Datum& piece : sides[i].list()) {
        piece.allow_only({"from", "curvature", "jump"});
        f.pieces.push_back({i, side, piece.number_or_zero<S>("from"), piece.number_or_zero<S>("curvature"),
                            piece.number_or_zero<S>("jump")});
      }
    }
  }
  return f;
}

template <class S>
Datum SplineText<S>::write(const Spline<S>& f) {
  Datum datum;
  datum.set_unless_zero("centre", Datum::of(f.centre)).set_unless_zero("level", Datum::of(f.level));
  datum.set_unless_zero("tilt", Datum::of(f.tilt));
  Datum::List side;
  for (const auto& piece : f.pieces) {
    side.push_back(Datum()
                       .set_unless_zero("from", Datum::of(piece.from))
                       .set("curvature", Datum::of(piece.curvature))
                       .set_unless_zero("jump", Datum::of(piece.jump)));
    if (!f.after(piece)) datum.append(piece.side > 0 ? "above" : "below", std::exchange(side, {}));
  }
  return datum;
}

template <class S>
std::string SplineText<S>::show(const Spline<S>& f) {
  FormulaText text;
  const int d = f.centre.size();
  for (int i = 0; i < d; ++i) {
    const auto shifted = [&](const S& by, int side = 1) {
      return FormulaText().add(side, FormulaText::coordinate("x", i, d)).add(to_real(-side * f.centre[i] - by)).str();
    };
    const auto first = [&](int side) -> const auto& {
      return *std::ranges::find_if(f.pieces,
                                   [&](const auto& piece) { return piece.coordinate == i && piece.side == side; });
    };
    // What the two sides share is a plain square and an absolute value.
    const S curvature = first(1).curvature == first(-1).curvature ? first(1).curvature : S(0);
    const S jump = first(1).jump == first(-1).jump ? first(1).jump : S(0);
    text.add(to_real(curvature / 2), (f.centre[i] == 0 ? shifted(0) : "(" + shifted(0) + ")") + "^2");
    text.add(to_real(jump), "|" + shifted(0) + "|");
    for (const int side : {1, -1}) {
      S before = curvature;
      for (const auto* piece = &first(side); piece != nullptr; piece = f.after(*piece)) {
        const std::string hinge = "max(" + shifted(piece->from, side) + ", 0)";
        text.add(to_real((piece->curvature - std::exchange(before, piece->curvature)) / 2), hinge + "^2");
        text.add(to_real(piece->jump - (piece == &first(side) ? jump : S(0))), hinge);
      }
    }
  }
  return text.add_linear(convert<Real>(f.tilt), "x").add(to_real(f.level - dot(f.tilt, f.centre))).str();
}

template struct SplineText<double>;
template struct SplineText<Real>;

}  // namespace saddlecheck
