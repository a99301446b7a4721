// A checked argument by calculus, as an outline: each lemma with the reason for it, and its premises indented below.
#pragma once

#include "saddlecheck/claim/formal/argument.hpp"

namespace saddlecheck {

std::vector<std::string> lines_of(const Argument& argument, const Lemma& lemma);

std::size_t moves_in(const Argument& argument);

}  // namespace saddlecheck
