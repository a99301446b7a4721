#include "saddlecheck/tools/classify/candidates.hpp"

#include "saddlecheck/number/precision.hpp"
#include "saddlecheck/tools/classify/face_search.hpp"
#include "saddlecheck/tools/classify/local_minimax.hpp"

namespace saddlecheck {
namespace {

// Once a continuum is known the list cannot be complete, and the other faces get only this share of the work.
constexpr int share_after_a_continuum = 16;

// There are 3^n faces. They are chosen one variable at a time, and a choice that the gradient rules out ends there.
class BoxSearch {
 public:
  BoxSearch(const MinimaxProblem& problem, const std::vector<Bounds>& box, std::int64_t most_work)
      : problem_(problem), box_(box), most_work_(most_work), deadline_(real_work() + most_work) {
    for (const Bounds& range : box) {
      positions_.push_back(exact_value_of(range.high - range.low).is_exact_zero() ? Position::pinned
                                                                                  : Position::interior);
    }
  }

  Candidates run() && {
    const Face whole(problem_, box_, positions_);
    has_at_most_one_ = is_strictly_convex_concave(whole);
    if (has_at_most_one_) first_tried_ = likely_positions(whole.extent());
    if (!choose(0)) add_region(found_, {SearchArea::Kind::unsearched, whole.extent()});
    if (is_finished()) found_.regions.clear();
    absorb_ends_of_continua();
    std::ranges::sort(found_.points, [](const Point& a, const Point& b) {
      const auto is_before = [](const Real& x, const Real& y) { return x.to_double() < y.to_double(); };
      return std::ranges::lexicographical_compare(enclosure_of(a), enclosure_of(b), is_before);
    });
    return std::move(found_);
  }

 private:
  // Where a continuum meets the boundary, the smaller faces see specks and doubtful points of their own.
  void absorb_ends_of_continua() {
    const std::vector<SearchArea> regions = found_.regions;
    for (const SearchArea& continuum : regions) {
      if (continuum.kind != SearchArea::Kind::continuum) continue;
      std::erase_if(found_.points, [&](const Point& point) {
        const Enclosure place = enclosure_of(point);
        const Vector<Real> gradient = problem_.f.jet(place, 1).gradient;
        const auto is_unsure = [&](int i) {
          return !point[i].is_stationary && is_equal(gradient[i], 0) == Truth::unknown;
        };
        return overlap(place, continuum.box) && std::ranges::any_of(index_range(0, gradient.size()), is_unsure);
      });
      for (SearchArea& region : found_.regions) {
        if (region.kind == SearchArea::Kind::singular && overlap(region.box, continuum.box))
          region.kind = continuum.kind;
      }
    }
    for (const SearchArea& region : std::exchange(found_.regions, {})) add_region(found_, region);
  }

  // Then the players' field is strictly monotone, and the condition has one solution.
  bool is_strictly_convex_concave(const Face& whole) const {
    const Jet<Real> jet = problem_.f.jet(whole.extent(), 2);
    if (!jet.is_smooth()) return false;
    const auto h = problem_.blocks_of(jet.hessian);
    return signed_directions(h.a).is_positive_definite() && signed_directions(h.b).is_negative_definite();
  }

  // Where projected extragradient steps in `double` end up. It only orders the faces.
  std::vector<Position> likely_positions(const Enclosure& extent) const {
    constexpr int steps = 2000;
    const auto low = convert<double>(extent.map([](const Real& x) { return exact_below(x); }));
    const auto high = convert<double>(extent.map([](const Real& x) { return exact_above(x); }));
    const auto curvatures = abs(problem_.f.jet(extent, 2).hessian.entries()).map([](const Real& x) {
      return exact_above(clamp(x, pow(Real(2), -2000), pow(Real(2), 2000)));
    });
    const double step = 1 / norm(curvatures).to_double();
    Vector<double> z = (low + high) / 2.0;
    const auto moved = [&](const Vector<double>& probe) {
      const Jet<double> jet = problem_.f.jet(probe, 1);
      if (jet.order < 1) return z;
      return Vector<double>::from(
          z.size(), [&](int i) { return clamp(z[i] - step * problem_.aim(i) * jet.gradient[i], low[i], high[i]); });
    };
    for (int k = 0; k < steps; ++k) z = moved(moved(z));
    std::vector<Position> likely;
    likely.reserve(z.size());
    for (int i = 0; i < z.size(); ++i)
      likely.push_back(z[i] == low[i] ? Position::lower : z[i] == high[i] ? Position::upper : Position::interior);
    return likely;
  }

  bool is_finished() const {
    if (!has_at_most_one_ || found_.points.empty()) return false;
    const Point& point = found_.points.front();
    return local_verdicts(problem_, point, LocalExpansion(problem_, point)).nash.answer == Ruling::yes;
  }

  // False if the work ran out.
  bool choose(int decided) {
    if (real_work() > deadline_) return false;
    const Face face(problem_, box_, positions_);
    const Jet<Real> jet = problem_.f.jet(face.extent(), 1);
    if (jet.is_smooth() && !face.admits(jet.gradient, decided)) return true;
    if (decided == problem_.dimension()) {
      search_face(face, (deadline_ - real_work()) / 2, found_);
      if (std::ranges::count(found_.regions, SearchArea::Kind::continuum, &SearchArea::kind) > 0) {
        deadline_ = std::min(deadline_, real_work() + most_work_ / share_after_a_continuum);
      }
      return !is_finished();
    }
    if (positions_[decided] == Position::pinned) return choose(decided + 1);
    std::vector<Position> choices{Position::interior, Position::lower, Position::upper};
    if (!first_tried_.empty()) std::iter_swap(choices.begin(), std::ranges::find(choices, first_tried_[decided]));
    for (const Position position : choices) {
      positions_[decided] = position;
      if (!choose(decided + 1)) return false;
    }
    positions_[decided] = Position::interior;
    return true;
  }

  const MinimaxProblem& problem_;
  const std::vector<Bounds>& box_;
  std::int64_t most_work_;
  std::int64_t deadline_;
  std::vector<Position> positions_;
  bool has_at_most_one_ = false;
  std::vector<Position> first_tried_;
  Candidates found_;
};

}  // namespace

Candidates find_candidates(const MinimaxProblem& problem, const std::vector<Bounds>& box, std::int64_t most_work) {
  return BoxSearch(problem, box, most_work).run();
}

}  // namespace saddlecheck
