// While a `PresumeEqual` lives, two numbers whose intervals overlap and are narrower than 2^-(precision / 2) compare as
// equal on this thread. What is computed under it is a guess. It has no effect on the verifier: see `Certainty`.
#pragma once

#include "saddlecheck/number/real_storage.hpp"

namespace saddlecheck {

class PresumeEqual {
 public:
  PresumeEqual() { ++detail::context.presuming_scopes; }
  ~PresumeEqual() { --detail::context.presuming_scopes; }
  PresumeEqual(const PresumeEqual&) = delete;
  PresumeEqual& operator=(const PresumeEqual&) = delete;
};

}  // namespace saddlecheck
