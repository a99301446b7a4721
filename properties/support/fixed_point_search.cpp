#include "properties/support/fixed_point_search.hpp"

#include <algorithm>

#include "saddlecheck/claim/case.hpp"

namespace saddlecheck {
namespace {

constexpr int most_cells = 2000;

template <class S>
struct SearchCell {
  Vector<S> centre;
  Vector<S> half_sides;
  int cuts;
  Vector<S> point = {};
  S residual = 0;
};

template <class S>
SearchCell<S> measured(const ProjectedField<S>& problem, SearchCell<S> cell) {
  cell.point = problem.project(cell.centre);
  cell.residual = norm(cell.point - problem.project(cell.point + problem.field(cell.point)));
  return cell;
}

}  // namespace

// Depth first, into the half with the smaller residual. A cell is dropped only if it surely fails.
template <class S>
NearlyFixed<S> search_fixed_point(const ProjectedField<S>& problem, int depth) {
  const Box<S>& box = problem.around;
  const Vector<S> half_sides = (box.upper() - box.lower()) / S(2);
  const S steepness = 2 + problem.lipschitz;
  const S allowed = steepness * norm(half_sides) / pow(S(2), S(depth));
  const auto is_smaller = [](const SearchCell<S>& a, const SearchCell<S>& b) {
    return to_double(a.residual) < to_double(b.residual);
  };

  std::vector<SearchCell<S>> open{measured(problem, {box.lower() + half_sides, half_sides, 0})};
  SearchCell<S> best = open.back();
  for (int count = 0; !open.empty(); ++count) {
    if (count == most_cells) throw Rejected("the search for a fixed point takes too many cells");
    const SearchCell<S> cell = std::move(open.back());
    open.pop_back();
    if (is_smaller(cell, best)) best = cell;
    if (exact_below(cell.residual - steepness * norm(cell.half_sides)) > 0) continue;
    if (cell.cuts == depth * box.dimension()) return {cell.point, cell.residual, allowed};

    const int axis = cell.cuts % box.dimension();
    Vector<S> smaller = cell.half_sides;
    smaller[axis] /= 2;
    const Vector<S> shift = smaller[axis] * Vector<S>::unit(box.dimension(), axis);
    for (const Vector<S>& centre : {cell.centre - shift, cell.centre + shift})
      open.push_back(measured(problem, {centre, smaller, cell.cuts + 1}));
    if (is_smaller(open.end()[-2], open.back())) std::iter_swap(open.end() - 2, open.end() - 1);
  }
  return {best.point, best.residual, allowed};
}

#define INSTANTIATE(S) template NearlyFixed<S> search_fixed_point(const ProjectedField<S>&, int);
SADDLECHECK_FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace saddlecheck
