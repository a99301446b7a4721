#include <algorithm>
#include <array>
#include <cmath>

#include "saddlecheck/report/plot.hpp"

namespace saddlecheck {
namespace {

constexpr int contour_cells = 48;
constexpr int contour_levels = 14;
constexpr int stream_cells = 24;
constexpr double stream_step = 0.008;
constexpr int most_stream_steps = 250;

// Works in the unit square. A curve ends where it would enter a cell that an earlier curve has used.
class StreamPlacer {
 public:
  StreamPlacer(const Flow& flow, Extent x, Extent y) : flow_(flow), x_(x), y_(y) {}

  std::vector<Spot> curve_through(Spot seed) {
    if (owners_[cell_of(seed)] != 0) return {};
    ++curve_;
    std::vector<Spot> curve = follow(seed, -stream_step);
    std::ranges::reverse(curve);
    const std::vector<Spot> ahead = follow(seed, stream_step);
    curve.insert(curve.end(), ahead.begin() + 1, ahead.end());
    if (curve.size() < 14) {
      std::ranges::replace(owners_, curve_, 0);
      return {};
    }
    for (Spot& spot : curve) spot = {x_.at(spot.x), y_.at(spot.y)};
    return curve;
  }

 private:
  static std::size_t cell_of(Spot spot) {
    return static_cast<std::size_t>(spot.x * stream_cells) * stream_cells +
           static_cast<std::size_t>(spot.y * stream_cells);
  }

  Spot heading(Spot spot) const {
    const Spot velocity = flow_({x_.at(spot.x), y_.at(spot.y)});
    const Spot scaled{velocity.x / (x_.high - x_.low), velocity.y / (y_.high - y_.low)};
    const double speed = std::hypot(scaled.x, scaled.y);
    return {scaled.x / speed, scaled.y / speed};
  }

  // By the midpoint rule, under which closed orbits stay closed to the eye.
  std::vector<Spot> follow(Spot spot, double step) {
    std::vector<Spot> curve{spot};
    for (int count = 0; count < most_stream_steps; ++count) {
      const Spot first = heading(spot);
      const Spot middle = heading({spot.x + step / 2 * first.x, spot.y + step / 2 * first.y});
      spot = {spot.x + step * middle.x, spot.y + step * middle.y};
      const bool goes_on = first.x * middle.x + first.y * middle.y > 0.5;
      if (!goes_on || std::min(spot.x, spot.y) < 0 || std::max(spot.x, spot.y) >= 1) break;
      int& owner = owners_[cell_of(spot)];
      if (owner != 0 && cell_of(spot) != cell_of(curve.back())) break;
      owner = curve_;
      curve.push_back(spot);
    }
    return curve;
  }

  const Flow& flow_;
  Extent x_;
  Extent y_;
  std::array<int, std::size_t{stream_cells} * stream_cells> owners_{};
  int curve_ = 0;
};

struct Corner {
  Spot spot;
  double height;
};

// Marching squares: a segment between each two edges that the level crosses.
void add_crossings(const std::array<Corner, 4>& cell, double level, std::vector<Spot>& spots) {
  int found = 0;
  for (std::size_t k = 0; k < cell.size(); ++k) {
    const Corner& a = cell[k];
    const Corner& b = cell[(k + 1) % cell.size()];
    if ((a.height < level) == (b.height < level)) continue;
    const double share = (level - a.height) / (b.height - a.height);
    spots.push_back({std::lerp(a.spot.x, b.spot.x, share), std::lerp(a.spot.y, b.spot.y, share)});
    if (++found % 2 == 0) spots.push_back(line_break());
  }
}

}  // namespace

Series level_lines(const std::string& label, const Surface& height, Extent x, Extent y) {
  std::vector<std::vector<Corner>> grid(contour_cells + 1);
  std::vector<double> heights;
  for (int i = 0; i <= contour_cells; ++i) {
    for (int j = 0; j <= contour_cells; ++j) {
      const Spot spot{x.at(1.0 * i / contour_cells), y.at(1.0 * j / contour_cells)};
      grid[i].push_back({spot, height(spot)});
      if (std::isfinite(grid[i][j].height)) heights.push_back(grid[i][j].height);
    }
  }
  std::ranges::sort(heights);
  Series lines{label, Series::Mark::line, Ink::faint};
  for (int k = 0; k < contour_levels && !heights.empty(); ++k) {
    const double level = heights[heights.size() * (4 * k + 1) / (std::size_t{4} * contour_levels)];
    for (int i = 0; i < contour_cells; ++i) {
      for (int j = 0; j < contour_cells; ++j)
        add_crossings({grid[i][j], grid[i + 1][j], grid[i + 1][j + 1], grid[i][j + 1]}, level, lines.spots);
    }
  }
  return lines;
}

Series streamlines(const std::string& label, const Flow& flow, Extent x, Extent y) {
  constexpr int seeds = stream_cells * stream_cells;
  constexpr int stride = 217;  // coprime to the number of seeds, so that it visits all in a scattered order
  Series lines{label, Series::Mark::arrows, Ink::grey};
  StreamPlacer placer(flow, x, y);
  for (int k = 0; k < seeds; ++k) {
    const auto [column, row] = std::div((k + 1) * stride % seeds, stream_cells);
    const std::vector<Spot> curve = placer.curve_through({(column + 0.5) / stream_cells, (row + 0.5) / stream_cells});
    lines.spots.insert(lines.spots.end(), curve.begin(), curve.end());
    lines.spots.push_back(line_break());
  }
  return lines;
}

}  // namespace saddlecheck
