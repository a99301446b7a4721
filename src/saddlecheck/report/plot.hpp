// Line plots, as SVG that stands alone or within a page.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace saddlecheck {

// One that is not finite, or not positive on a logarithmic axis, breaks a line.
struct Spot {
  double x;
  double y;
};
Spot line_break();

enum class Ink { blue, red, green, orange, purple, teal, grey, faint };
Ink nth_ink(std::size_t index);

struct Series {
  enum class Mark {
    line,
    dashes,
    path,    // a line with a dot at each spot
    arrows,  // a line with one arrowhead on each unbroken piece
    dots,
    rings,
  };

  std::string label;  // for the legend; none if empty
  Mark mark;
  Ink ink;
  std::vector<Spot> spots = {};
  std::vector<std::string> notes = {};  // beside the first spots
};

struct Extent {
  double low;
  double high;

  double at(double share) const { return low + share * (high - low); }
  // Of the finite values, with a margin of this share on each side. It is never a single point.
  static Extent around(const std::vector<double>& values, double margin);
};

struct Axis {
  std::string label;
  bool is_logarithmic = false;
  std::optional<Extent> extent = {};  // else that of the data
};

struct Plot {
  std::string title;
  Axis x;
  Axis y;
  std::vector<Series> series = {};
  std::string caption = {};
};

std::string to_svg(const Plot& plot);

using Surface = std::function<double(Spot)>;
using Flow = std::function<Spot(Spot)>;

// Level lines, at heights that divide the area about evenly.
Series level_lines(const std::string& label, const Surface& height, Extent x, Extent y);
// Evenly spaced curves along a vector field.
Series streamlines(const std::string& label, const Flow& flow, Extent x, Extent y);

}  // namespace saddlecheck
