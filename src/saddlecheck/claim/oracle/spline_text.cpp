#include "saddlecheck/claim/classes/formula_text.hpp"
#include "saddlecheck/claim/oracle/member.hpp"

namespace saddlecheck {
namespace {

constexpr int most_pieces_drawn = 3;

// The slope, measured outwards, and the rise of one side, as they are at the start of a piece.
template <class S>
struct Walk {
  S slope;
  S rise = 0;

  Walk after(const S& length, const S& curvature) const {
    return {slope + curvature * length, rise + length * (slope + curvature * length / 2)};
  }
  // Along a piece, slope^2 - 2 mu rise is monotone, so the PL inequality needs testing only at its ends.
  bool is_pl(const S& mu) const { return slope >= 0 && square(slope) >= 2 * mu * rise; }
};

// Piecewise linear, with the i-th slope within steepest[i].
template <class S>
void add_lipschitz_pieces(Choices<S>& choices, const SamplingScale<S>& sampling_scale, const S& bound, int count,
                          Spline<S>& f) {
  const int d = f.centre.size();
  const Vector<S> direction = Vector<S>(d, 1) - choices.reals(d, 0, 1);
  const Vector<S> steepest = bound / max(exact_above(norm(direction), inward_bits), 1) * direction;
  const Vector<S> lean = choices.reals(d, -1, 1);
  const bool tilts = sampling_scale.tilts(choices);
  for (int i = 0; i < d; ++i) {
    if (tilts) f.tilt[i] = steepest[i] * lean[i];
    for (const int side : {1, -1}) {
      S room = steepest[i] - side * f.tilt[i];
      S from = 0;
      for (int k = 0; k < count; ++k) {
        const S left_over = room * choices.real(0, 1);
        f.pieces.push_back({i, side, from, 0, std::exchange(room, left_over) - left_over});
        if (k + 1 < count) from += sampling_scale.length * choices.scale(0x1p-8, 4);
      }
    }
  }
}

template <class S>
void add_curved_pieces(Choices<S>& choices, const SamplingScale<S>& sampling_scale, const OracleClass<S>& of, int count,
                       Spline<S>& f) {
  const bool is_pl = of.id == ClassId::smooth_pl;
  const S least = exact_above(*of.mu, inward_bits);
  const S most = of.L ? exact_below(*of.L, inward_bits) : least + 4 * sampling_scale.slope / sampling_scale.length;
  const S last_least = is_pl                                                       ? exact_above(*of.bound, inward_bits)
                       : sampling_scale.needs_solution && of.id == ClassId::smooth ? S(0)
                                                                                   : least;
  const bool has_kinks = !of.L && choices.chance(0.7);
  // With equal sides there is one choice fewer to get right, and the formula is shorter.
  const bool is_even = of.id == ClassId::quadratic || !choices.chance(0.6);
  for (int i = 0; i < f.centre.size(); ++i) {
    for (const int side : {1, -1}) {
      Walk<S> walk{0};
      S from = 0;
      for (int k = 0; k < count; ++k) {
        if (side < 0 && is_even) {
          f.pieces.push_back(f.pieces[f.pieces.size() - count]);
          f.pieces[f.pieces.size() - 1].side = side;
          continue;
        }
        const bool is_last = k + 1 == count;
        const S share = choices.real(0, 1);
        const S& lowest = is_last ? last_least : least;
        S curvature = of.L ? most + share * (lowest - most) : lowest + share * (most - lowest);
        const S length = is_last ? S(0) : sampling_scale.length * choices.scale(0x1p-8, 4);
        if (is_pl && !walk.after(length, curvature).is_pl(last_least)) curvature = last_least;
        if (is_pl) walk = walk.after(length, curvature);
        f.pieces.push_back(
            {i, side, from, curvature, has_kinks ? 2 * sampling_scale.slope * choices.real(0, 1) : S(0)});
        from += length;
      }
    }
  }
  if (!is_pl && sampling_scale.tilts(choices)) f.tilt = sampling_scale.slope * choices.reals(f.centre.size(), -2, 2);
}

}  // namespace

template <class S>
Spline<S> SplineMembers<S>::generate(Choices<S>& choices, const SamplingScale<S>& sampling_scale) const {
  Spline<S> f(dimension);
  const int count = of.id == ClassId::quadratic ? 1 : choices.size(1, most_pieces_drawn);
  if (of.id == ClassId::lipschitz_convex) {
    add_lipschitz_pieces(choices, sampling_scale, exact_below(*of.bound, inward_bits), count, f);
  } else {
    add_curved_pieces(choices, sampling_scale, of, count, f);
  }
  f.centre = sampling_scale.centre(choices, dimension);
  f.level = sampling_scale.level(choices);
  return f;
}

template <class S>
Spline<S> SplineMembers<S>::read(const Datum& datum) const {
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
Datum SplineMembers<S>::write(const Spline<S>& f) {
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
bool SplineMembers<S>::contains(const Spline<S>& f) const {
  const bool is_pl = of.id == ClassId::smooth_pl;
  if (is_pl && sqnorm(f.tilt) != 0) return false;
  Vector<S> steepest = abs(f.tilt);
  std::optional<Walk<S>> walk;
  const typename Spline<S>::Piece* previous = nullptr;
  for (const auto& piece : f.pieces) {
    if (!walk && piece.from != 0) return false;
    if (!walk) walk = {piece.side * f.tilt[piece.coordinate]};
    if (piece.curvature < *of.mu || piece.jump < 0 || (of.L && (piece.curvature > *of.L || piece.jump != 0)))
      return false;
    const bool shares_coordinate = previous != nullptr && previous->coordinate == piece.coordinate;
    if (of.id == ClassId::quadratic && shares_coordinate && previous->curvature != piece.curvature) return false;
    previous = &piece;
    walk->slope += piece.jump;
    if (const auto* next = f.after(piece)) {
      if (next->from < piece.from) return false;
      walk = walk->after(next->from - piece.from, piece.curvature);
      if (is_pl && !walk->is_pl(*of.bound)) return false;
      continue;
    }
    if ((is_pl && piece.curvature < *of.bound) || (of.id == ClassId::lipschitz_convex && piece.curvature != 0))
      return false;
    steepest[piece.coordinate] = max(steepest[piece.coordinate], walk->slope);
    walk.reset();
  }
  return of.id != ClassId::lipschitz_convex || sqnorm(steepest) <= square(*of.bound);
}

template <class S>
std::string SplineMembers<S>::show(const Spline<S>& f) {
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

template struct SplineMembers<double>;
template struct SplineMembers<Real>;

}  // namespace saddlecheck
