// While a `PresumeEqual` lives, two numbers whose intervals overlap and are narrower than 2^-(precision / 2) compare as
// equal on this thread. What is computed under it is a guess, and must never reach a certificate.
#pragma once

namespace saddlecheck {

class PresumeEqual {
 public:
  PresumeEqual();
  ~PresumeEqual();
  PresumeEqual(const PresumeEqual&) = delete;
  PresumeEqual& operator=(const PresumeEqual&) = delete;
};

}  // namespace saddlecheck
