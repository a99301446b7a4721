// A case's choices, recorded by name and occurrence so that they can be changed and played again.
#pragma once

#include <memory>
#include <vector>

#include "saddlecheck/engine/run/options.hpp"
#include "saddlecheck/generate/sampling_source.hpp"

namespace saddlecheck {

struct Tape {
  // One call for values.
  struct Slot {
    Range range;
    int offset;
    int count;
    int series;
    int occurrence;
  };
  struct Draw {
    int first_slot;
    int slots;
  };
  struct Series {
    std::string_view name;
    std::vector<Draw> draws;
  };
  struct Layout {
    std::vector<Slot> slots;
    std::vector<Series> series;
    bool has_tables = false;
  };

  // Shared, so that copying a tape copies only its values.
  std::shared_ptr<const Layout> layout;
  std::vector<double> values;

  bool has_tables() const { return layout->has_tables; }
  const std::vector<Slot>& slots() const { return layout->slots; }
  std::span<double> operator[](const Slot& slot) { return std::span(values).subspan(slot.offset, slot.count); }
  std::span<const double> operator[](const Slot& slot) const {
    return std::span(values).subspan(slot.offset, slot.count);
  }
};

// A part of a tape to pass over: one round of the sequences of some length, or one coordinate of the vectors of it.
struct Omission {
  enum class Kind { nothing, occurrence, coordinate };
  Kind kind = Kind::nothing;
  int length = 0;
  int index = 0;
};

// Any tape fits any run. Values are clamped to their ranges, a missing value is the simplest one, and a sequence that
// runs out goes on repeating its last two objects.
class Replay final : public SamplingSource {
 public:
  explicit Replay(const Tape& tape, Omission omission = {})
      : tape_(&tape), omission_(omission), backing_(tape.has_tables() ? Backing::tables : Backing::formulas) {}
  Replay(const Tape& tape, Backing backing) : tape_(&tape), backing_(backing) {}

  Backing backing() const override { return backing_; }

  void rewind() override {}
  void begin(std::string_view name, int series, int occurrence) override;
  void choose(const Range& range, std::span<double> values) override;

 private:
  const Tape* tape_;
  Omission omission_;
  Backing backing_;
  Tape::Draw rest_{};
};

// The choices that the claim takes from a source, and no others.
Tape record(const Job& job, ChoiceSource& source);

}  // namespace saddlecheck
