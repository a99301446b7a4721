#include "saddlecheck/engine/search/mutation.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace saddlecheck {
namespace {

double nudged(const Range& range, double value, double size, Random& random) {
  const double step = size * (random.unit() - random.unit());
  if (range.kind == Range::Kind::logarithmic) return range.clamp(value * std::pow(range.high / range.low, step));
  return range.clamp(value + step * (range.high - range.low));
}

double changed(const Range& range, double value, Random& random) {
  const int move = random.below(8);
  if (move == 0 || range.kind == Range::Kind::option) return random_value(range, {.even_options = true}, random);
  if (range.is_size()) {
    const double step = std::ceil(value * random.unit() * random.unit()) + (value == 0 ? 1 : 0);
    return range.clamp(random.chance(0.5) ? value + step : value - step);
  }
  if (move == 1) return std::array{range.low, range.high, range.simplest()}[random.below(3)];
  if (move == 2) return range.kind == Range::Kind::linear ? range.low + range.high - value : range.simplest();
  return nudged(range, value, std::exp2(-8 * random.unit()), random);
}

// Each name is equally likely, however many objects it has: one step size matters as much as all the losses.
const Tape::Slot* pick_slot(const Tape& tape, Random& random) {
  const std::vector<Tape::Series>& all = tape.layout->series;
  if (random.chance(0.5)) return &tape.slots()[random.below(static_cast<int>(tape.slots().size()))];
  const Tape::Series& series = all[random.below(static_cast<int>(all.size()))];
  const Tape::Draw& draw = series.draws[random.below(static_cast<int>(series.draws.size()))];
  return draw.slots == 0 ? nullptr : &tape.slots()[draw.first_slot + random.below(draw.slots)];
}

// Copies a slot to the same place in some following rounds: all of them, or every second or third.
void spread(Tape& tape, const Tape::Slot& slot, Random& random) {
  const std::vector<Tape::Draw>& draws = tape.layout->series[slot.series].draws;
  const int length = static_cast<int>(draws.size());
  const int place = static_cast<int>(&slot - tape.slots().data()) - draws[slot.occurrence].first_slot;
  const int stride = std::array{1, 1, 2, 2, 3}[random.below(5)];
  const bool everywhere = random.chance(0.3);
  const int end = everywhere ? length : slot.occurrence + 1 + random.below(length - slot.occurrence);
  for (int t = everywhere ? slot.occurrence % stride : slot.occurrence; t < end; t += stride) {
    if (t == slot.occurrence || place >= draws[t].slots) continue;
    const Tape::Slot& other = tape.slots()[draws[t].first_slot + place];
    if (other.count == slot.count && other.range.kind == slot.range.kind) {
      std::ranges::copy(tape[slot], tape[other].begin());
    }
  }
}

void nudge_everything(Tape& tape, Random& random) {
  const double size = std::exp2(-2 - 8 * random.unit());
  for (const Tape::Slot& slot : tape.slots()) {
    if (!slot.range.is_continuous()) continue;
    for (double& value : tape[slot]) value = nudged(slot.range, value, size, random);
  }
}

// True if the edit may change which choices the claim makes.
bool mutate(Tape& tape, Random& random, Structure structure) {
  if (random.chance(0.08)) {
    nudge_everything(tape, random);
    return false;
  }
  const Tape::Slot* slot = pick_slot(tape, random);
  if (slot == nullptr || slot->count == 0) return false;
  if (!slot->range.is_continuous() && structure == Structure::frozen) return false;
  const bool whole = random.chance(0.15);
  for (double& value : whole ? tape[*slot] : tape[*slot].subspan(random.below(slot->count), 1)) {
    value = changed(slot->range, value, random);
  }
  if (random.chance(0.3)) spread(tape, *slot, random);
  return !slot->range.is_continuous();
}

}  // namespace

void climb_by_mutation(Climber& climber, Random& random, Structure structure) {
  Tape tape;
  while (!climber.is_finished() && !climber.best().tape.values.empty()) {
    tape = climber.best().tape;
    bool restructured = mutate(tape, random, structure);
    while (random.chance(0.4)) restructured |= mutate(tape, random, structure);
    const double before = climber.best().excess;
    if (climber.consider(tape) >= before && restructured && climber.best().tape.values == tape.values) climber.tidy();
  }
}

}  // namespace saddlecheck
