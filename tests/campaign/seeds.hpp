// Which programs a campaign runs. SADDLECHECK_CAMPAIGN=50 multiplies their number, and SADDLECHECK_SEEDS=100..199 names
// them, both ends included.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <numeric>
#include <string>
#include <vector>

namespace saddlecheck::test {

inline std::vector<std::uint64_t> campaign_seeds(std::uint64_t usual_count) {
  const char* const factor = std::getenv("SADDLECHECK_CAMPAIGN");
  std::uint64_t first = 0;
  std::uint64_t count = usual_count * (factor != nullptr ? std::stoull(factor) : 1);
  if (const char* const given = std::getenv("SADDLECHECK_SEEDS")) {
    const std::string range = given;
    const std::size_t dots = range.find("..");
    first = std::stoull(range);
    count = dots == std::string::npos ? 1 : std::stoull(range.substr(dots + 2)) + 1 - first;
  }
  std::vector<std::uint64_t> seeds(count);
  std::iota(seeds.begin(), seeds.end(), first);
  return seeds;
}

}  // namespace saddlecheck::test
