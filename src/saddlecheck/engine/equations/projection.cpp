#include "saddlecheck/engine/equations/projection.hpp"

#include "saddlecheck/claim/judgement.hpp"
#include "saddlecheck/number/elimination.hpp"

namespace saddlecheck {
namespace {

constexpr int most_steps = 16;
constexpr int most_cuts = 5;
constexpr std::size_t most_movables = 400;
constexpr double step_for_slopes = 1e-7;
// In the choices' own units: how near an equation must be, and how far inside an inequality a step aims.
constexpr double near_enough = 1e-13;
constexpr double room = 1e-7;

class Projection {
 public:
  Projection(const LoosenedClaim& claim, const Overrides& overrides, const std::vector<Movable>& movables)
      : claim_(claim), overrides_(overrides), movables_(movables) {}

  std::optional<Tape> run(Tape tape) {
    Vector<double> now = measure(tape);
    equations_ = static_cast<int>(claim_.equations<double>().size());
    if (equations_ == 0) return std::nullopt;
    for (int step = 0; step < most_steps; ++step) {
      find_slopes(tape, now);
      const double error = error_of(now);
      if (error < near_enough) return tape;
      const std::optional<Vector<double>> move = shortest_move(now);
      for (int cuts = 0;; ++cuts) {
        if (!move || cuts == most_cuts) return error < 1e3 * near_enough ? std::optional(tape) : std::nullopt;
        Tape next = moved(tape, std::pow(0.25, cuts) * *move);
        Vector<double> then = measure(next);
        if (then.size() != now.size() || !(error_of(then) < error)) continue;
        tape = std::move(next);
        now = std::move(then);
        break;
      }
    }
    return std::nullopt;
  }

 private:
  // The residuals, and then the slacks of the inequalities.
  Vector<double> measure(const Tape& tape) {
    Replay replay(tape);
    margins_.clear();
    estimate(claim_, overrides_, replay, &margins_);
    Vector<double> all;
    for (const Equation<double>& equation : claim_.equations<double>()) all.push_back(equation.residual);
    for (const Margin& margin : margins_) all.push_back(margin.slack);
    return all;
  }

  Tape moved(Tape tape, const Vector<double>& move) const {
    for (int j = 0; j < move.size(); ++j) {
      const auto& [range, index] = movables_[j];
      double& value = tape.values[index];
      value = range.clamp(range.kind == Range::Kind::logarithmic ? value * std::exp(move[j]) : value + move[j]);
    }
    return tape;
  }

  void find_slopes(const Tape& tape, const Vector<double>& now) {
    const int count = static_cast<int>(movables_.size());
    slopes_ = Matrix<double>(now.size(), count);
    ends_.assign(count, 0);
    for (int j = 0; j < count; ++j) {
      const auto& [range, index] = movables_[j];
      ends_[j] = tape.values[index] >= range.high ? 1 : tape.values[index] <= range.low ? -1 : 0;
      const double step = ends_[j] > 0 ? -step_for_slopes : step_for_slopes;
      const Vector<double> then = measure(moved(tape, step * Vector<double>::unit(count, j)));
      for (int k = 0; k < now.size() && then.size() == now.size(); ++k) slopes_(k, j) = (then[k] - now[k]) / step;
    }
    units_ = Vector<double>::from(now.size(), [&](int k) { return std::sqrt(sqnorm(slopes_.row(k))) + 1e-300; });
  }

  double error_of(const Vector<double>& heights) const {
    return norm(Vector<double>::from(
        heights.size(), [&](int k) { return (k < equations_ ? heights[k] : min(heights[k], 0.0)) / units_[k]; }));
  }

  // A choice that it would push past an end of its range is held there.
  std::optional<Vector<double>> shortest_move(const Vector<double>& now) const {
    std::vector<int> rows;
    for (int k = 0; k < now.size(); ++k) {
      if (units_[k] > 1e-200 && (k < equations_ || now[k] < room / 2 * units_[k])) rows.push_back(k);
    }
    const int count = static_cast<int>(rows.size());
    const auto wanted = Vector<double>::from(
        count, [&](int i) { return (rows[i] < equations_ ? 0 : room) - now[rows[i]] / units_[rows[i]]; });
    auto j = Matrix<double>::from(count, slopes_.columns(),
                                  [&](int i, int k) { return slopes_(rows[i], k) / units_[rows[i]]; });
    for (int pass = 0; count > 0; ++pass) {
      const auto weights = solve(j * j.transposed() + 1e-10 * Matrix<double>::identity(count), wanted);
      if (!weights) break;
      const Vector<double> move = j.transposed_times(*weights);
      if (!std::isfinite(sqnorm(move))) break;
      bool is_held = false;
      for (int k = 0; k < move.size(); ++k) {
        if (!(ends_[k] * move[k] > 0)) continue;
        is_held = true;
        for (int i = 0; i < count; ++i) j(i, k) = 0;
      }
      if (!is_held || pass == 2) return move;
    }
    return std::nullopt;
  }

  const LoosenedClaim& claim_;
  const Overrides& overrides_;
  const std::vector<Movable>& movables_;
  int equations_ = 0;
  std::vector<Margin> margins_;
  Matrix<double> slopes_;
  Vector<double> units_;
  std::vector<int> ends_;
};

}  // namespace

std::vector<Movable> movables_of(const Tape& tape) {
  std::vector<Movable> all;
  for (const Tape::Slot& slot : tape.slots()) {
    for (int i = 0; i < slot.count && slot.range.is_continuous() && all.size() < most_movables; ++i)
      all.push_back({slot.range, slot.offset + i});
  }
  return all;
}

std::optional<Tape> projected(const LoosenedClaim& claim, const Overrides& overrides, Tape tape,
                              const std::vector<Movable>& movables) {
  return Projection(claim, overrides, movables).run(std::move(tape));
}

}  // namespace saddlecheck
