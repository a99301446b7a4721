#include "saddlecheck/tools/pl/pl_search.hpp"

#include <algorithm>
#include <bit>
#include <queue>

#include "saddlecheck/number/precision.hpp"
#include "saddlecheck/tools/formula/indices.hpp"
#include "saddlecheck/tools/pl/pl_floor.hpp"
#include "saddlecheck/tools/pl/pl_witness.hpp"

namespace saddlecheck {
namespace {

constexpr double smallest_cell_share = 0x1p-60;
constexpr std::size_t typical_sample = 32;
// A constant that is tiny but positive gets this many cells in which to show it.
constexpr std::int64_t negligible_after = 1000;

// What is known before the search begins.
struct Groundwork {
  BoxMinimum minimum;
  Real floor = 0;
  std::vector<Vector<Real>> leads = {};
};

class PlSearch {
 public:
  PlSearch(const FormulaProgram& f, const SandwichedBox& box, const Groundwork& known, Real tolerance)
      : f_(f),
        box_(box),
        known_(known),
        floor_(f, known.minimum, box.outer),
        witness_(f, box.inner, known.minimum),
        tolerance_(std::move(tolerance)) {}

  PlBounds run(std::int64_t work) {
    const std::int64_t end = real_work() + work;
    witness_.approach_minimiser();
    for (const Vector<Real>& lead : known_.leads) witness_.offer(lead);
    examine(box_.outer, max(floor_.everywhere(), known_.floor));
    for (std::uint64_t round = 1; !is_finished() && real_work() < end; ++round) {
      const Part part = parts_.top();
      if (part.share < smallest_cell_share) break;
      parts_.pop();
      for (Cell& half : part.cell.halves(box_.outer)) examine(std::move(half), part.lower);
      if (std::has_single_bit(round)) polish();
      // The gradient may vanish in a cell whose bound is 0.
      const auto is_due = [&] { return round % (std::uint64_t{1} << (std::bit_width(round) / 2 + 1)) == 0; };
      if (part.lower == 0 && is_due()) witness_.seek_stationary_point(part.cell.centre());
    }
    polish();
    return conclude();
  }

 private:
  struct Part {
    Cell cell;
    Real lower;
    double share;

    // Among equal bounds the larger cell goes first, so that one bad spot does not take all the work.
    bool operator<(const Part& other) const { return lower != other.lower ? lower > other.lower : share < other.share; }
  };

  // Half of the tolerance is kept for rounding the point and the bounds.
  Real target() const { return lower_end(witness_.upper().value_or(0) * (1 - tolerance_ / 2)); }

  void examine(Cell cell, Real lower) {
    ++cells_;
    try {
      const Vector<Real> centre = cell.centre();
      const CellJet jet(f_, cell, centre);
      is_polished_ &= !witness_.offer(centre, jet.at_point);
      if (typical_.size() < typical_sample) {
        if (const auto quotient = witness_.quotient(centre, jet.at_point)) {
          typical_.insert(std::upper_bound(typical_.begin(), typical_.end(), *quotient), *quotient);
        }
      }
      if (witness_.upper() && lower < target()) lower = max(lower, floor_.over(cell, jet, target()));
    } catch (const Undecided&) {
      // The intervals are too wide to evaluate f; those of the halves may not be.
    }
    if (witness_.upper() && lower >= target()) {
      closed_ = min(closed_.value_or(lower), lower);
      return;
    }
    const double share = cell.share_of(box_.outer);
    parts_.push({std::move(cell), std::move(lower), share});
  }

  void polish() {
    if (std::exchange(is_polished_, true) || !witness_.upper()) return;
    witness_.descend();
    if (lower() == 0) witness_.seek_stationary_point(witness_.at());
  }

  Real lower() const {
    if (parts_.empty()) return closed_.value();
    return min(parts_.top().lower, closed_.value_or(parts_.top().lower));
  }

  // 10^exponent, times the median of the first quotients seen if that is below 1; 0 if there is none.
  Real typical_times(int exponent) const {
    return typical_.empty() ? 0 : min(typical_[typical_.size() / 2], 1) * pow(Real(10), exponent);
  }

  PlBounds::Status status() const {
    using enum PlBounds::Status;
    if (!witness_.upper()) return open;
    if (*witness_.upper() == 0) return stationary;
    if (parts_.empty() || lower() >= target()) return enclosed;
    return lower() == 0 && *witness_.upper() < typical_times(-12) ? negligible : open;
  }

  bool is_finished() const {
    const PlBounds::Status now = status();
    return now == PlBounds::Status::negligible ? cells_ >= negligible_after : now != PlBounds::Status::open;
  }

  PlBounds conclude() {
    const PlBounds::Status reached = status();
    if (witness_.upper().value_or(0) > 0) {
      const Real allowed = upper_end(*witness_.upper() * (1 + tolerance_ / 4));
      witness_.simplify(reached == PlBounds::Status::negligible ? max(allowed, typical_times(-18)) : allowed);
    }
    return {reached, lower(), witness_.upper(), witness_.at(), hull(known_.minimum.lower, known_.minimum.upper),
            cells_};
  }

  const FormulaProgram& f_;
  const SandwichedBox& box_;
  const Groundwork& known_;
  PlFloor floor_;
  PlWitness witness_;
  Real tolerance_;
  std::priority_queue<Part> parts_;
  std::optional<Real> closed_;  // the least bound of the cells that need no more work
  std::vector<Real> typical_;   // sorted
  std::int64_t cells_ = 0;
  bool is_polished_ = false;
};

void place(Vector<Real>& x, const Indices& group, const Vector<Real>& values) {
  for (int k = 0; k < values.size(); ++k) x[group[k]] = values[k];
}

// With f_k for f as only group k moves from a point p, f = f(p) + sum (f_k - f(p)).
Groundwork from_groups(const FormulaProgram& f, const SandwichedBox& box, const std::vector<Indices>& groups,
                       const Real& tolerance, std::int64_t work) {
  const Vector<Real> p = box.inner.centre();
  const Real anchor = smooth_jet(f, p, 0).value;
  Groundwork whole{{anchor, {}, p, box.outer}};
  std::vector<PlBounds> found;
  for (const Indices& group : groups) {
    std::vector<Formula> images(p.begin(), p.end());
    for (std::size_t k = 0; k < group.size(); ++k) images[group[k]] = Formula::variable(static_cast<int>(k));
    const FormulaProgram part(substitute(f.formula(), images), static_cast<int>(group.size()));
    const auto side = [&](const Cell& cell) { return Cell{subvector(cell.low, group), subvector(cell.high, group)}; };
    const SandwichedBox face{side(box.inner), side(box.outer)};
    const Groundwork own{box_minimum(part, face, work / 3 / std::ssize(groups))};
    found.push_back(PlSearch(part, face, own, tolerance / 2).run(work / std::ssize(groups)));
    whole.minimum.lower += own.minimum.lower - anchor;
    place(whole.minimum.at, group, own.minimum.at);
    place(whole.minimum.minimisers.low, group, own.minimum.minimisers.low);
    place(whole.minimum.minimisers.high, group, own.minimum.minimisers.high);
  }
  whole.minimum.lower = lower_end(whole.minimum.lower);
  whole.minimum.upper = upper_end(smooth_jet(f, whole.minimum.at, 0).value);
  whole.floor = std::ranges::min(found, {}, &PlBounds::lower).lower;
  for (std::size_t k = 0; k < groups.size(); ++k)
    place(whole.leads.emplace_back(whole.minimum.at), groups[k], found[k].at);
  return whole;
}

}  // namespace

PlBounds search_pl_constant(const FormulaProgram& f, const SandwichedBox& box, const Real& tolerance,
                            std::int64_t work) {
  const std::int64_t end = real_work() + work;
  const std::vector<Indices> groups =
      connected_groups(index_range(0, f.dimension()), [&](int i, int j) { return !f.partial(i, j).is(0); });
  const Groundwork known =
      groups.size() > 1 ? from_groups(f, box, groups, tolerance, work / 2) : Groundwork{box_minimum(f, box, work / 3)};
  return PlSearch(f, box, known, tolerance).run(end - real_work());
}

}  // namespace saddlecheck
