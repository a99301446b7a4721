#include "saddlecheck/problem/spline.hpp"

namespace saddlecheck {
namespace {

// Over `double` a product is faster than a branch that cannot be predicted.
template <class S>
S outwards(int side, const S& x) {
  return !is_rigorous<S> ? side * x : side > 0 ? x : -x;
}

template <class S>
S distance_into(const typename Spline<S>::Piece& piece, const S& along) {
  if constexpr (is_rigorous<S>) {
    if (is_less_equal(along, piece.from) == Truth::yes) return 0;
  }
  return max(along - piece.from, 0);
}

template <class S>
S length_within(const typename Spline<S>::Piece& piece, const typename Spline<S>::Piece* next, const S& distance) {
  return next != nullptr ? min(distance, next->from - piece.from) : distance;
}

constexpr int usual_knots = 16;

// A piecewise quadratic of one variable, from left to right.
template <class S>
class Curve {
 public:
  Curve() { knots_.reserve(usual_knots); }

  void add_knot(const S& at, const S& bend, const S& jump) { knots_.push_back({at, bend, jump}); }
  // The knots must all be known, and the slope is that at `origin()`.
  void add_left_end(const S& slope, const S& curvature) {
    slope_ += slope;
    curvature_ += curvature;
    size_ = max(size_, abs(curvature));
  }
  const S& origin() const { return knots_.front().at; }

  // Puts a plain knot to the left of all the others.
  void sort() {
    std::ranges::sort(knots_, [](const Knot& a, const Knot& b) { return a.at < b.at; });
    knots_.insert(knots_.begin(), {origin() - max(knots_.back().at - origin(), abs(origin()) + 1), 0, 0});
    for (const Knot& knot : knots_) size_ = max(size_, abs(knot.bend));
  }

  std::optional<S> minimiser(const S* low, const S* high) const {
    const std::vector<Stretch> all = stretches();
    const auto is_convex = [](const Stretch& stretch) { return stretch.curvature >= 0 && stretch.jump >= 0; };
    return std::ranges::all_of(all, is_convex) ? by_descent(all, low, high) : by_comparison(all, low, high);
  }

 private:
  struct Knot {
    S at, bend, jump;
  };
  // From one knot to the next. The first runs leftwards from the origin, and it and the last have no end.
  struct Stretch {
    S start;
    int direction;
    std::optional<S> length;
    S value, slope, curvature, jump;  // at the start, and the slope is along the direction

    S point(const S& t) const { return direction > 0 ? start + t : start - t; }
  };

  // In `double`, bends that cancel leave a little noise.
  S cleaned(const S& curvature) const {
    if constexpr (!is_rigorous<S>) return std::abs(curvature) < 1e-14 * size_ ? 0 : curvature;
    return curvature;
  }

  std::vector<Stretch> stretches() const {
    std::vector<Stretch> all{{origin(), -1, {}, 0, -slope_, cleaned(curvature_), 0}};
    all.reserve(knots_.size() + 1);
    S value = 0;
    S slope = slope_;
    S curvature = curvature_;
    for (std::size_t k = 0; k < knots_.size();) {
      const S& at = knots_[k].at;
      S jump = 0;
      do {
        jump += knots_[k].jump;
        curvature += knots_[k].bend;
      } while (++k < knots_.size() && knots_[k].at == at);
      slope += jump;
      all.push_back({at, 1, {}, value, slope, cleaned(curvature), jump});
      if (k == knots_.size()) break;
      const S& length = all.back().length.emplace(knots_[k].at - at);
      value += length * (slope + curvature * length / 2);
      slope += curvature * length;
    }
    return all;
  }

  // The minimiser of a convex curve is the origin plus the part of each stretch along which it falls.
  std::optional<S> by_descent(const std::vector<Stretch>& all, const S* low, const S* high) const {
    S x = origin();
    for (const Stretch& stretch : all) {
      S fall = 0;
      if (stretch.curvature > 0) {
        fall = max(-stretch.slope / stretch.curvature, 0);
        if (stretch.length) fall = min(fall, *stretch.length);
      } else if (stretch.slope < 0) {
        if (!stretch.length) return low == nullptr ? std::nullopt : std::optional(stretch.direction > 0 ? *high : *low);
        fall = *stretch.length;
      }
      x += stretch.direction * fall;
    }
    return low != nullptr ? clamp(x, *low, *high) : x;
  }

  static std::optional<S> by_comparison(const std::vector<Stretch>& all, const S* low, const S* high) {
    std::optional<std::pair<S, S>> best;
    for (const Stretch& stretch : all) {
      S first = 0;
      std::optional<S> last = stretch.length;
      if (low != nullptr) {
        first = max(stretch.direction > 0 ? *low - stretch.start : stretch.start - *high, 0);
        const S reach = stretch.direction > 0 ? *high - stretch.start : stretch.start - *low;
        last = last ? min(*last, reach) : reach;
        if (*last < first) continue;
      }
      if (!last && (stretch.curvature < 0 || (stretch.curvature == 0 && stretch.slope < 0))) return std::nullopt;
      const auto consider = [&](const S& t) {
        const S value = stretch.value + t * (stretch.slope + stretch.curvature * t / 2);
        if constexpr (is_rigorous<S>) {
          // Two stretches may offer the knot between them, and intervals cannot show that it is the same point.
          if (best && is_less(value, best->first) == Truth::unknown) {
            best = {min(value, best->first), hull(stretch.point(t), best->second)};
            return;
          }
        }
        if (!best || value < best->first) best = {value, stretch.point(t)};
      };
      if (stretch.curvature > 0) {
        const S turn = max(-stretch.slope / stretch.curvature, first);
        consider(last ? min(turn, *last) : turn);
      } else {
        consider(first);
        if (last) consider(*last);
      }
    }
    return best ? std::optional(best->second) : std::nullopt;
  }

  std::vector<Knot> knots_;
  S slope_ = 0;
  S curvature_ = 0;
  S size_ = 0;
};

}  // namespace

template <class S>
S Spline<S>::value(const Vector<S>& x) const {
  const Vector<S> u = x - centre;
  S total = level + dot(tilt, u);
  for (const Piece& piece : pieces) {
    const S distance = distance_into(piece, outwards(piece.side, u[piece.coordinate]));
    if (is_worth_skipping(distance)) continue;
    const S length = length_within(piece, after(piece), distance);
    total += piece.curvature * length * (distance - length / 2) + piece.jump * distance;
  }
  return total;
}

template <class S>
Vector<S> Spline<S>::gradient(const Vector<S>& x) const {
  Vector<S> total = tilt;
  S* const slopes = total.begin();
  // Side after side, since only the last piece of each has no end.
  const Piece* const end = pieces.data() + pieces.size();
  for (const Piece* piece = pieces.data(); piece != end; ++piece) {
    const int i = piece->coordinate;
    const S along = outwards(piece->side, x[i] - centre[i]);
    S rise = 0;
    for (;; ++piece) {
      const S distance = distance_into(*piece, along);
      const Piece* const next = after(*piece);
      if (!is_worth_skipping(distance)) {
        rise += piece->curvature * length_within(*piece, next, distance);
        if (!is_exact_zero(piece->jump)) rise += where_positive(distance, piece->jump, S(0));
      }
      if (next == nullptr) break;
    }
    slopes[i] += outwards(piece->side, rise);
  }
  return total;
}

template <class S>
bool Spline<S>::is_convex() const {
  return std::ranges::all_of(pieces, [](const Piece& piece) { return piece.curvature >= 0 && piece.jump >= 0; });
}

template <class S>
std::optional<Vector<S>> minimise(std::span<const WeightedSpline<S>> terms, const S& stiffness, const Vector<S>& anchor,
                                  const Box<S>* box) {
  std::vector<Curve<S>> curves(anchor.size());
  for (const auto& [weight, f] : terms) {
    for (int i = 0; i < anchor.size(); ++i) curves[i].add_knot(f->centre[i], 0, 0);
    const typename Spline<S>::Piece* previous = nullptr;
    for (const auto& piece : f->pieces) {
      const S bend = piece.curvature - (previous != nullptr && f->after(*previous) ? previous->curvature : S(0));
      Curve<S>& curve = curves[piece.coordinate];
      curve.add_knot(f->centre[piece.coordinate] + piece.side * piece.from, weight * piece.side * bend,
                     weight * piece.jump);
      if (piece.side < 0 && !f->after(piece)) curve.add_left_end(0, weight * piece.curvature);
      previous = &piece;
    }
  }
  for (Curve<S>& curve : curves) curve.sort();
  const auto origins = Vector<S>::from(anchor.size(), [&](int i) { return curves[i].origin(); });
  Vector<S> slopes = stiffness * (origins - anchor);
  for (const auto& [weight, f] : terms) slopes.add(weight, f->gradient(origins));

  Vector<S> best(anchor.size());
  for (int i = 0; i < anchor.size(); ++i) {
    curves[i].add_left_end(slopes[i], stiffness);
    std::optional<S> x = box != nullptr ? curves[i].minimiser(&box->lower()[i], &box->upper()[i])
                                        : curves[i].minimiser(nullptr, nullptr);
    if (!x) return std::nullopt;
    best[i] = *std::move(x);
  }
  return best;
}

#define INSTANTIATE(S)                                                                                       \
  template struct Spline<S>;                                                                                 \
  template std::optional<Vector<S>> minimise(std::span<const WeightedSpline<S>>, const S&, const Vector<S>&, \
                                             const Box<S>*);
SADDLECHECK_FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace saddlecheck
