#include "saddlecheck/report/pl.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

#include "saddlecheck/number/text.hpp"
#include "saddlecheck/report/json_document.hpp"
#include "saddlecheck/support/wording.hpp"

namespace saddlecheck {
namespace {

using Status = PlBounds::Status;

// Rounding outwards must not undo the tolerance.
std::string bound_text(const PlQuestion& question, const Real& bound, Rounding rounding) {
  return to_decimal(bound, std::max(12, 4 - static_cast<int>(std::log10(question.tolerance.to_double()))), rounding);
}

// In full, so that the quotient can be recomputed: as a decimal if it is one, else as a fraction.
std::string coordinate_text(const Real& x) {
  if (!x.is_exact()) return to_decimal(x, 17, Rounding::up);
  constexpr int most_digits = 200;
  std::string decimal = to_decimal(x, most_digits, Rounding::down);
  return decimal == to_decimal(x, most_digits, Rounding::up) ? decimal : to_string(x);
}

std::string minimum_text(const Real& minimum) {
  const std::string low = to_decimal(minimum, 12, Rounding::down);
  const std::string high = to_decimal(minimum, 12, Rounding::up);
  return low == high ? low : fmt::format("[{}, {}]", low, high);
}

std::string conclusion(const PlBounds& bounds) {
  switch (bounds.status) {
    case Status::enclosed:
      return "f is PL on this box: |grad f|^2 >= 2 lower (f - min f) at every point.";
    case Status::stationary:
      return "f is not PL on this box: it has a stationary point, at or next to the one shown, above its minimum.";
    case Status::negligible:
      return "Any PL constant is below 1e-12, and below 1e-12 of a typical quotient in the box.";
    case Status::open:
      break;
  }
  if (!bounds.upper) return "Undecided: f was never seen above its minimum, and may be constant.";
  return "The bounds are valid, but did not meet. Try a larger --effort or --tolerance, or a smaller box.";
}

}  // namespace

std::string render_pl(const PlQuestion& question, const PlBounds& bounds) {
  std::string text = fmt::format("The best PL constant of {}\n", to_string(question.f, question.names));
  text += fmt::format("  lower  {}\n", bound_text(question, bounds.lower, Rounding::down));
  if (bounds.upper) {
    std::vector<std::string> point;
    point.reserve(question.names.size());
    for (int i = 0; i < bounds.at.size(); ++i)
      point.push_back(question.names[i] + " = " + coordinate_text(bounds.at[i]));
    text += fmt::format("  upper  {}\n  at     {}\n", bound_text(question, *bounds.upper, Rounding::up), join(point));
  }
  return text + fmt::format("  min f  {}\n{}\n", minimum_text(bounds.minimum), conclusion(bounds));
}

std::string pl_json(const PlQuestion& question, const PlBounds& bounds) {
  constexpr std::array status_names{"enclosed", "stationary", "negligible", "open"};
  Json at;
  for (int i = 0; i < bounds.at.size(); ++i) at[question.names[i]] = coordinate_text(bounds.at[i]);
  return to_text({{"lower", bound_text(question, bounds.lower, Rounding::down)},
                  {"upper", bounds.upper ? Json(bound_text(question, *bounds.upper, Rounding::up)) : Json()},
                  {"at", at},
                  {"status", status_names.at(static_cast<std::size_t>(bounds.status))},
                  {"minimum",
                   {{"lower", to_decimal(bounds.minimum, 17, Rounding::down)},
                    {"upper", to_decimal(bounds.minimum, 17, Rounding::up)}}},
                  {"cells", bounds.cells}});
}

}  // namespace saddlecheck
