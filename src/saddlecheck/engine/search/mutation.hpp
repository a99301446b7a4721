// Hill climbing by random edits. Unlike a numerical optimiser it also changes sizes and options, jumps to the ends of
// ranges, and copies one round's object to others.
#pragma once

#include "saddlecheck/engine/search/climber.hpp"
#include "saddlecheck/generate/random.hpp"

namespace saddlecheck {

enum class Structure { free, frozen };

void climb_by_mutation(Climber& climber, Random& random, Structure structure);

}  // namespace saddlecheck
