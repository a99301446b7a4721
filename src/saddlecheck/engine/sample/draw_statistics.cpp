#include "saddlecheck/engine/sample/draw_statistics.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "saddlecheck/claim/judgement.hpp"
#include "saddlecheck/generate/effort.hpp"
#include "saddlecheck/generate/random.hpp"
#include "saddlecheck/support/wording.hpp"

namespace saddlecheck {
namespace {

constexpr int most_cases_counted = 100;
constexpr std::int64_t most_work = 20'000'000;
constexpr std::size_t most_kinds = 8;

struct Spread {
  double low = HUGE_VAL;
  double high = -HUGE_VAL;

  void add(double value) {
    low = std::min(low, value);
    high = std::max(high, value);
  }
  bool is_empty() const { return low > high; }
  std::string text() const {
    return low == high ? fmt::format("{:.4g}", low) : fmt::format("{:.4g} to {:.4g}", low, high);
  }
};

// A record is told by its words, or else by each of the fields that it has.
std::vector<std::string> tags_of(const Datum& object) {
  if (object.is_text()) return {abbreviate(object.text(), 40)};
  if (object.is_list() && !object.list().empty()) return tags_of(object.list().front());
  if (!object.is_record()) return {};
  std::vector<std::string> words;
  std::vector<std::string> fields;
  for (const auto& [name, value] : object.record()) {
    fields.push_back("with " + name);
    if (value.is_text()) words.push_back(abbreviate(value.text(), 40));
  }
  return words.empty() ? fields : words;
}

class Observations {
 public:
  void add(Datum object) {
    ++count_;
    if (object.is_list()) lengths_.add(static_cast<double>(object.list().size()));
    for (const std::string& tag : tags_of(object)) ++kinds_[tag];
    const std::vector<Real*> numbers = object.numbers();
    for (const Real* number : numbers) values_.add(number->to_double());
    zeros_ += !numbers.empty() && std::ranges::all_of(numbers, &Real::is_exact_zero) ? 1 : 0;
    is_plain_ &= object.is_number();
  }

  std::string summary() const {
    std::vector<std::pair<std::string, int>> common(kinds_.begin(), kinds_.end());
    std::ranges::stable_sort(common, std::greater(), &std::pair<std::string, int>::second);
    std::vector<std::string> kinds;
    for (std::size_t i = 0; i < std::min(common.size(), most_kinds); ++i)
      kinds.push_back(common[i].first + " " + share(common[i].second));
    if (common.size() > most_kinds) kinds.push_back(fmt::format("{} other kinds", common.size() - most_kinds));
    std::vector<std::string> parts;
    if (!lengths_.is_empty()) parts.push_back("length " + lengths_.text());
    if (!kinds.empty()) parts.push_back(join(kinds));
    if (!values_.is_empty()) parts.push_back((is_plain_ ? "" : "numbers ") + values_.text());
    if (zeros_ > 0) parts.push_back("zero in " + share(zeros_));
    return join(parts, "; ");
  }

 private:
  std::string share(int part) const { return fmt::format("{:.0f}%", 100.0 * part / count_); }

  int count_ = 0;
  int zeros_ = 0;
  bool is_plain_ = true;
  Spread lengths_;
  Spread values_;
  std::map<std::string, int> kinds_;
};

// In `double` where that can be done, since a long run is slow in `Real`.
std::optional<Instance> instance_at(const Claim& claim, const Overrides& overrides, RandomChoices choices) {
  if (claim.info().exact_only) {
    Judgement judgement = judge(claim, overrides, choices, {.cap = default_precision, .record = true});
    if (judgement.outcome == Judgement::Outcome::rejected) return std::nullopt;
    return std::move(judgement.recording.instance);
  }
  try {
    Recording recording;
    Case<double> c(overrides, choices, {.recording = &recording});
    claim.run(c);
    std::move(c).finish();
    return std::move(recording.instance);
  } catch (const std::runtime_error&) {
    return std::nullopt;  // rejected, or beyond `double`
  }
}

}  // namespace

DrawStatistics draw_statistics(const Claim& claim, const Overrides& overrides, std::uint64_t seed,
                               std::int64_t sampled) {
  constexpr std::int64_t stride = 37;  // a scattered order, so that stopping early leaves a fair sample
  const std::int64_t wanted = std::clamp<std::int64_t>(
      std::llround(4 * most_cases_counted * default_effort(claim).share), 8, most_cases_counted);
  const std::int64_t count = std::min(sampled, wanted);
  const std::int64_t work_before = real_work();
  DrawStatistics statistics;
  std::map<std::string, Observations> seen;
  for (std::int64_t k = 0; k < count && real_work() - work_before < most_work; ++k) {
    const std::int64_t place = count % stride == 0 ? k : k * stride % count;
    const std::optional<Instance> instance = instance_at(claim, overrides, {seed, place * sampled / count});
    if (!instance) continue;
    ++statistics.cases;
    for (const auto& [name, object] : instance->record()) {
      if (!seen.contains(name)) statistics.entries.push_back({name, ""});
      seen[name].add(object);
    }
  }
  for (DrawStatistics::Entry& entry : statistics.entries) entry.summary = seen[entry.name].summary();
  return statistics;
}

}  // namespace saddlecheck
