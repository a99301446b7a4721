// While it lives, the calling thread's doubles round in the given direction.
#pragma once

#include <cfenv>

namespace saddlecheck {

class RoundingMode {
 public:
  explicit RoundingMode(int mode) { std::fesetround(mode); }
  ~RoundingMode() { std::fesetround(previous_); }
  RoundingMode(const RoundingMode&) = delete;
  RoundingMode& operator=(const RoundingMode&) = delete;

 private:
  int previous_ = std::fegetround();
};

}  // namespace saddlecheck
