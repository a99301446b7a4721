// Cells are halved level by level until each is ruled out or holds exactly one zero. Where neither happens their number
// grows, and the connected clusters are examined: a speck is a singular zero, and a long cluster whose cells survive
// at every depth is a continuum. Both are set aside as regions, so the heuristics that tell them apart hide nothing.
#include "saddlecheck/tools/classify/face_search.hpp"

#include <span>

#include "saddlecheck/number/precision.hpp"
#include "saddlecheck/tools/formula/cell.hpp"

namespace saddlecheck {
namespace {

constexpr int search_precision = 192;
// Depths count halvings of each side of the face.
constexpr int deepest = 90;
constexpr int depth_of_a_probe = 44;
constexpr int depth_of_a_speck = 10;
constexpr std::size_t cells_before_examining = 400;
constexpr std::size_t most_cells_examined = 7000;
constexpr std::size_t most_cells_in_a_speck = 32;

// Over the free variables, in their order.
using Cells = std::vector<Cell>;

class FaceSearch {
 public:
  FaceSearch(const Face& face, std::int64_t most_work, Candidates& found)
      : face_(face), free_(face.free()), deadline_(real_work() + most_work), found_(found) {
    for (const int i : free_) {
      const Real& range = face.extent()[i];
      const int bits = 16 + static_cast<int>(log2_magnitude(range) - log2_width(range));
      whole_.low.push_back(exact_below(range, bits));
      whole_.high.push_back(exact_above(range, bits));
      precision_ = std::max(precision_, bits + 2 * deepest - 16);
    }
    sides_ = whole_.high - whole_.low;
    const std::vector<Formula> parts = parts_in_order({face.f().formula()});
    has_jumps_ = std::ranges::count(parts, Formula::Kind::sign, &Formula::kind) > 0;
  }

  void run() {
    if (free_.empty()) return visit_corner();
    const Truth is_flat = face_.has_flat_of_zeros();
    if (is_flat == Truth::yes) set_aside({whole_}, {SearchArea::Kind::continuum, face_.extent()});
    if (is_flat != Truth::unknown) return;

    const Precision precision(precision_);
    Cells level{whole_};
    Cells smallest;
    for (std::size_t crowd = cells_before_examining; !level.empty();) {
      Cells next;
      for (const Cell& cell : level) {
        if (real_work() > deadline_) {
          next.push_back(cell);
        } else if (depth_of(cell) > deepest) {
          smallest.push_back(cell);
        } else {
          refine(cell, next);
        }
      }
      level = std::move(next);
      if (real_work() > deadline_ && !level.empty()) {
        add_region(found_, {SearchArea::Kind::unsearched, enclosure_of(hull_of(std::exchange(level, {})))});
      } else if (level.size() > crowd && level.size() < most_cells_examined) {
        level = without_hopeless_clusters(level);
        crowd = std::max(cells_before_examining, 3 * level.size());
      }
    }
    for (const Cells& cluster : clusters_of(smallest)) settle_speck(cluster);
  }

 private:
  void visit_corner() {
    const Jet<Real> jet = face_.f().jet(face_.extent(), 2);
    if (!jet.is_smooth()) return add_region(found_, region_of(jet, face_.extent(), SearchArea::Kind::kink));
    if (face_.admits(jet.gradient)) found_.points.push_back(face_.root_point(face_.extent(), face_.extent()));
  }

  static SearchArea region_of(const Jet<Real>& jet, const Enclosure& box, SearchArea::Kind if_smooth) {
    if (jet.is_smooth()) return {if_smooth, box};
    return {jet.regularity > Regularity::kink ? SearchArea::Kind::undefined : SearchArea::Kind::kink, box, jet.culprit};
  }

  Enclosure enclosure_of(const Cell& cell) const {
    Enclosure box = face_.extent();
    for (int k = 0; k < cell.low.size(); ++k) box[free_[k]] = hull(cell.low[k], cell.high[k]);
    return box;
  }

  static Cell hull_of(std::span<const Cell> cells) {
    Cell all = cells.front();
    for (const Cell& cell : cells) all = all.joined(cell);
    return all;
  }

  double depth_of(const Cell& cell) const { return -std::log2(cell.share_of(whole_)); }

  // Adds what is left of the cell to `rest`.
  void refine(const Cell& cell, Cells& rest) {
    const Enclosure box = enclosure_of(cell);
    const Jet<Real> rough = face_.f().jet(box, 1);
    if (rough.regularity == Regularity::undefined) return add_region(found_, region_of(rough, box, {}));
    // A continuous f that rises on both sides of a kink rises across it.
    const bool is_continuous = rough.is_smooth() || (rough.order == 1 && !has_jumps_);
    if ((is_continuous && !face_.admits(rough.gradient)) || is_known(box)) return;
    if (!rough.is_smooth()) return halve(cell, rest);

    // A zero on the cell's edge is inside this larger box.
    Enclosure around = box;
    Vector<Real> centre = box;
    const Real least_margin = pow(Real(2), -7 - static_cast<int>(depth_of(cell)));
    for (int k = 0; k < sides_.size(); ++k) {
      const Real margin = max((cell.high[k] - cell.low[k]) / 16, least_margin * sides_[k]);
      around[free_[k]] = hull(cell.low[k] - margin, cell.high[k] + margin);
      centre[free_[k]] = (cell.low[k] + cell.high[k]) / 2;
    }
    const Jet<Real> over = face_.f().jet(around, 2);
    const Jet<Real> at_centre = face_.f().jet(centre, 2);
    if (!over.is_smooth() || !at_centre.is_smooth()) return halve(cell, rest);
    if (!face_.admits(at_centre.gradient + over.hessian * (box - centre))) return;

    const std::optional<Enclosure> zeros = face_.krawczyk(around, over, centre, at_centre);
    if (!zeros) return halve(cell, rest);
    if (!overlap(*zeros, box)) return;
    if (lies_within(*zeros, around, free_)) return add_root(*zeros, around);
    const Cell smaller = cut_down(cell, *zeros);
    if (sum(smaller.shares_of(whole_)) < 0.75 * sum(cell.shares_of(whole_))) return rest.push_back(smaller);
    halve(smaller, rest);
  }

  // To whole sixteenths, which keeps the ends short.
  Cell cut_down(Cell cell, const Enclosure& zeros) const {
    for (int k = 0; k < sides_.size(); ++k) {
      const Real unit = (cell.high[k] - cell.low[k]) / 16;
      const Real place = clamp((zeros[free_[k]] - cell.low[k]) / unit + hull(-1, 1) / 8, 0, 16);
      cell.high[k] = cell.low[k] + max(ceil(exact_above(place, 20)), 1) * unit;
      cell.low[k] += min(floor(exact_below(place, 20)), 15) * unit;
    }
    return cell;
  }

  void halve(const Cell& cell, Cells& rest) const {
    const int k = argmin(-cell.shares_of(whole_));
    const Real middle = centre_of(hull(cell.low[k], cell.high[k]));
    rest.insert(rest.end(), 2, cell);
    rest[rest.size() - 2].high[k] = middle;
    rest.back().low[k] = middle;
  }

  bool is_known(const Enclosure& box) const {
    return std::ranges::any_of(
        unique_boxes_, [&](const Enclosure& known) { return overlap(box, known) && lies_within(box, known, free_); });
  }

  void add_root(const Enclosure& zeros, const Enclosure& unique) {
    if (is_known(zeros)) return;
    const Precision precision(precision_ + default_precision - search_precision);
    const Enclosure root = face_.narrowed(zeros);
    const bool is_new = !is_known(root);
    unique_boxes_.push_back(unique);
    if (is_new && face_.admits(face_.f().jet(root, 1).gradient)) add_point(face_.root_point(root, unique));
  }

  // One on the face's edge belongs to a smaller face.
  void add_point(const Point& point) {
    try {
      if (face_.is_inside(point)) found_.points.push_back(point);
    } catch (const Undecided&) {
      add_region(found_, {SearchArea::Kind::singular, saddlecheck::enclosure_of(point)});
    }
  }

  std::vector<Cells> clusters_of(const Cells& cells) const {
    // Differences from the first cell keep their digits in `double`. A margin joins cells that were cut down.
    std::vector<std::pair<Vector<double>, Vector<double>>> ends;
    for (const Cell& cell : cells) {
      const Vector<Real> margin = cell.high - cell.low;
      ends.emplace_back(convert<double>(cell.low - margin - cells[0].low),
                        convert<double>(cell.high + margin - cells[0].low));
    }
    const auto touch = [&](int a, int b) {
      for (int k = 0; k < sides_.size(); ++k) {
        if (ends[a].first[k] > ends[b].second[k] || ends[b].first[k] > ends[a].second[k]) return false;
      }
      return true;
    };
    std::vector<Cells> clusters;
    for (const Indices& group : connected_groups(index_range(0, static_cast<int>(cells.size())), touch)) {
      clusters.emplace_back();
      for (const int index : group) clusters.back().push_back(cells[index]);
    }
    return clusters;
  }

  Cells without_hopeless_clusters(const Cells& level) {
    Cells hopeful;
    for (const Cells& cluster : clusters_of(level)) {
      const bool is_crowded = cluster.size() > most_cells_in_a_speck;
      if (is_crowded && settle_continuum(cluster)) continue;
      if (is_crowded && is_speck(hull_of(cluster))) {
        settle_speck(cluster);
      } else {
        hopeful.insert(hopeful.end(), cluster.begin(), cluster.end());
      }
    }
    return hopeful;
  }

  bool is_speck(const Cell& cell) const {
    for (int k = 0; k < sides_.size(); ++k) {
      const Real scale = min(sides_[k], max(abs(cell.low[k]), 1));
      if ((cell.high[k] - cell.low[k]) * pow(Real(2), depth_of_a_speck) > scale) return false;
    }
    return true;
  }

  void settle_speck(const Cells& cluster) {
    const Enclosure box = enclosure_of(hull_of(cluster));
    const std::optional<Point> point = face_.simple_candidate(box);
    if (point) add_point_once(*point);
    if (!point || !face_.is_alone(*point, box))
      add_region(found_, region_of(face_.f().jet(box, 2), box, SearchArea::Kind::singular));
  }

  void add_point_once(const Point& point) {
    const Enclosure place = saddlecheck::enclosure_of(point);
    const auto is_same = [&](const Point& other) { return overlap(place, saddlecheck::enclosure_of(other)); };
    if (std::ranges::none_of(found_.points, is_same)) add_point(point);
  }

  // A cell far below these that nothing rules out, found depth first.
  std::optional<Cell> probe(std::span<const Cell> start) {
    Cells stack(start.begin(), start.end());
    const double depth = depth_of(start.front()) + depth_of_a_probe;
    for (int left = 8 * depth_of_a_probe * sides_.size(); left > 0 && !stack.empty() && real_work() < deadline_;
         --left) {
      const Cell cell = std::move(stack.back());
      stack.pop_back();
      const std::size_t waiting = stack.size();
      refine(cell, stack);
      if (stack.size() > waiting && depth_of(cell) > depth) return cell;
    }
    return std::nullopt;
  }

  // As where tanh saturates: a derivative is no better known at a corner than over the whole cell.
  bool is_lost_in_rounding(const Cell& cell, const Jet<Real>& over) const {
    const Jet<Real> corner = face_.f().jet(enclosure_of({cell.low, cell.low}), 1);
    return std::ranges::any_of(free_, [&](int i) {
      return corner.order == 1 && log2_width(corner.gradient[i]) > log2_width(over.gradient[i]) - 4;
    });
  }

  bool settle_continuum(const Cells& cluster) {
    constexpr std::size_t probes = 3;
    const std::size_t share = cluster.size() / probes;
    Cells survivors;
    for (std::size_t k = 0; k < probes; ++k) {
      const std::optional<Cell> survivor = probe(std::span(cluster).subspan(k * share, share));
      if (!survivor) return false;
      survivors.push_back(*survivor);
    }
    const Cell all = hull_of(cluster);
    if (depth_of(hull_of(survivors)) > depth_of(all) + 4) return false;
    const Jet<Real> jet = face_.f().jet(enclosure_of(survivors[1]), 2);
    const bool is_blurred = jet.is_smooth() && is_lost_in_rounding(survivors[1], jet);
    set_aside(cluster,
              region_of(jet, enclosure_of(all), is_blurred ? SearchArea::Kind::singular : SearchArea::Kind::continuum));
    return true;
  }

  void set_aside(const Cells& cluster, const SearchArea& region) {
    const auto continues = [&](const SearchArea& other) {
      return other.kind == region.kind && overlap(other.box, region.box);
    };
    const bool needs_example =
        region.kind == SearchArea::Kind::continuum && std::ranges::none_of(found_.regions, continues);
    add_region(found_, region);
    const std::size_t count = found_.points.size();
    for (std::size_t k = 0; needs_example && k <= cluster.size() && found_.points.size() == count; ++k) {
      // The whole region has the simplest points, and the middle of the list is far from the face's edges.
      const Enclosure box = k == 0 ? region.box : enclosure_of(cluster[(k + cluster.size() / 2) % cluster.size()]);
      if (const std::optional<Point> point = face_.simple_candidate(box)) add_point_once(*point);
    }
  }

  const Face& face_;
  const Indices& free_;
  std::int64_t deadline_;
  Candidates& found_;
  Cell whole_;
  Vector<Real> sides_;
  int precision_ = search_precision;
  bool has_jumps_ = false;
  std::vector<Enclosure> unique_boxes_;
};

}  // namespace

void search_face(const Face& face, std::int64_t most_work, Candidates& found) {
  FaceSearch(face, most_work, found).run();
}

void add_region(Candidates& found, SearchArea region) {
  const auto absorb = [&](const SearchArea& other) {
    if (other.kind != region.kind || !overlap(other.box, region.box)) return false;
    region.box = hull(region.box, other.box);
    return true;
  };
  while (std::erase_if(found.regions, absorb) > 0) continue;
  found.regions.push_back(std::move(region));
}

}  // namespace saddlecheck
