// A norm of a formal run, of which only homogeneity and the triangle and Hölder inequalities are known.
//
// Each vector that it measures, up to a multiple, gets a leaf of its own, its *length*. That stands for the vector's
// norm times one fixed unit vector, so the product of two norms is the inner product of two leaves, and every fact
// stays linear. No fact joins a length to a point, or, unless the norm is a fixed one, to a Euclidean norm.
#pragma once

#include "saddlecheck/claim/formal/program.hpp"
#include "saddlecheck/problem/weighted_norm.hpp"

namespace saddlecheck {

struct FormalNorm {
  struct Measured {
    FormalPoint vector;
    FormalPoint length;
    std::string vector_name;
    std::string name;  // "norm(d_1, E)"
    // The claim measures it, and not only a law.
    bool is_asked = false;
  };

  std::string name;
  std::optional<NormKind> fixed = {};
  std::vector<Measured> points = {};
  std::vector<Measured> gradients = {};  // in the dual norm
};

// The c with a = c b, if it is certain that there is one on the whole region.
std::optional<Coefficient> multiple_of(const FormalPoint& a, const FormalPoint& b);
// A vector of which x is a multiple, with as few parameters as can be had.
FormalPoint direction_of(const FormalPoint& x);

void add_facts(const FormalNorm& norm, std::vector<Fact>& facts);

}  // namespace saddlecheck
