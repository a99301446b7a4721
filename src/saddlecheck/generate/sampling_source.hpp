// The base of every source of choices: it brings the samplers of this folder to the kernel.
#pragma once

#include "saddlecheck/claim/choices.hpp"

namespace saddlecheck {

class SamplingSource : public ChoiceSource {
 public:
  const Samplers& samplers() const final;
};

}  // namespace saddlecheck
