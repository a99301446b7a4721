// Tests that every suite of the catalogue shares.
#pragma once

#include <gtest/gtest.h>

#include "saddlecheck/engine/run/options.hpp"

namespace saddlecheck::test {

// Checks an entry, by default as `saddlecheck check ID` does.
Result check_entry(const std::string& id, const RunOptions& options = {});

// A test's name may hold only letters, digits and underscores.
std::string as_test_name(std::string text);

// A check whose left / right should reach `ratio`. From 0.98 up, it must also be refuted once its bound is cut by 10%.
struct Tight {
  std::string id;
  std::string check;
  double ratio;
};

// Each suite instantiates this with its table.
class Tightness : public testing::TestWithParam<Tight> {
 public:
  static std::string name(const testing::TestParamInfo<Tight>& test) {
    return as_test_name(test.param.id + "_" + test.param.check);
  }
};

// For a check whose right side is never positive, so that it has no ratio but still must bite.
inline constexpr double equality_below_zero = -1;

// How many of a suite's false variants are refuted without their stored example.
int refuted_unaided(const std::string& suite, std::uint64_t seed);

}  // namespace saddlecheck::test
