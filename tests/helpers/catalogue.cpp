#include "tests/helpers/catalogue.hpp"

#include <algorithm>

#include "properties/catalogue.hpp"
#include "saddlecheck/engine/run/runner.hpp"

namespace saddlecheck::test {

Result check_entry(const std::string& id, const RunOptions& options) {
  const auto claim = catalogue().find(id);
  if (!claim) throw std::invalid_argument("no entry " + id);
  return check_claim(*claim, options);
}

std::string as_test_name(std::string text) {
  std::ranges::replace_if(
      text, [](unsigned char letter) { return std::isalnum(letter) == 0; }, '_');
  return text;
}

int refuted_unaided(const std::string& suite, std::uint64_t seed) {
  const RunOptions options{.seed = seed, .stages = {Stage::sample, Stage::search}};
  return static_cast<int>(std::ranges::count_if(catalogue().claims(), [&](const auto& claim) {
    const ClaimInfo& info = claim->info();
    return info.suite == suite && !info.expected_true && check_claim(*claim, options).verdict == Verdict::refuted;
  }));
}

}  // namespace saddlecheck::test
