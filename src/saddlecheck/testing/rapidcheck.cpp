#include "saddlecheck/testing/rapidcheck.hpp"

#include <cmath>

#include "saddlecheck/generate/random.hpp"

namespace saddlecheck {
namespace {

using Script = std::vector<ChoiceScript::Choice>;
using Build = std::function<void(ChoiceSource&)>;

// Simplest first, up to the value itself.
std::vector<double> simpler_values(const Range& range, double value) {
  std::vector<double> candidates{range.simplest()};
  if (range.is_continuous()) {
    for (const int bits : {0, 1, 2, 4, 8, 16})
      candidates.push_back(std::ldexp(std::round(std::ldexp(value, bits)), -bits));
  } else {
    candidates.insert(candidates.end(),
                      {std::trunc((range.simplest() + value) / 2), value - sign(value - range.simplest())});
  }
  std::erase_if(candidates, [&](double candidate) { return range.clamp(candidate) != candidate; });
  candidates.erase(std::unique(candidates.begin(), candidates.end()), candidates.end());
  candidates.erase(std::ranges::find(candidates, value), candidates.end());
  return candidates;
}

Script played(const Build& build, Script script, ChoiceSource* fresh = nullptr) {
  ChoiceScript source(std::move(script), fresh);
  build(source);
  return source.used();
}

// A shrink keeps the choices before one place and simplifies that one, so shrinking ends.
rc::Seq<Script> shrinks(const Build& build, const Script& script) {
  return rc::seq::mapcat(rc::seq::range<std::size_t>(0, script.size()), [=](std::size_t place) {
    const auto edit = [=](double value) {
      Script edited = script;
      edited[place].value = value;
      return played(build, std::move(edited));
    };
    return rc::seq::map(rc::seq::fromContainer(simpler_values(script[place].range, script[place].value)), edit);
  });
}

}  // namespace

void ChoiceScript::choose(const Range& range, std::span<double> values) {
  if (fresh_ != nullptr) fresh_->choose(range, values);
  for (double& value : values) {
    if (next_ < script_.size() && script_[next_].range.kind == range.kind) {
      value = range.clamp(script_[next_].value);
    } else if (fresh_ == nullptr) {
      value = range.simplest();
    }
    script_.resize(std::max(script_.size(), next_ + 1));
    script_[next_++] = {range, value};
  }
}

rc::Gen<Script> choice_scripts(Build build) {
  // Our early cases are the small ones, so RapidCheck's size picks the index.
  return [build = std::move(build)](rc::Random random, int size) {
    RandomChoices fresh(random.next(), std::int64_t{size} * cases_per_swarm);
    fresh.begin("object", 0, 0);
    return rc::shrinkable::shrinkRecur(played(build, {}, &fresh),
                                       [build](const Script& script) { return shrinks(build, script); });
  };
}

}  // namespace saddlecheck
