// Draws the numbers, vectors and matrices of a claim file. They are always exact.
#pragma once

#include "saddlecheck/language/draw_sampler.hpp"

namespace saddlecheck {

template <class S>
std::unique_ptr<const DrawSampler<S>> data_sampler(const Program& program);

}  // namespace saddlecheck
