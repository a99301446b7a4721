// The engine may have this thread take numbers as equal that are merely very close, to guess why a case is undecided.
// While a `Certainty` lives it cannot: a comparison answers only what is known. And exp and log are MPFI's own,
// not those of short_functions.hpp. The verifier runs under one.
#pragma once

namespace saddlecheck {

class Certainty {
 public:
  Certainty();
  ~Certainty();
  Certainty(const Certainty&) = delete;
  Certainty& operator=(const Certainty&) = delete;

 private:
  int suspended_;
};

}  // namespace saddlecheck
