// An argument by calculus: a tree of moves, each of which reduces a lemma f >= 0 to others, its premises.
// A move only names a rule and a few quantities. The premises are worked out here, and never read from a certificate.
#pragma once

#include "saddlecheck/claim/formal/lemma.hpp"

namespace saddlecheck {

struct Move {
  // What is given, and the premises.
  enum class Rule {
    signs,          // none: the region shows the sign of f
    enclosure,      // both ends of each free parameter under f; none: intervals show that f is positive between them
    product,        // g; g >= 0 and f / g >= 0
    split,          // q; f >= 0 where q <= 0 and where q >= 0, or if it is sharp, where q < 0, q = 0 and q > 0
    slope,          // q; f >= 0 at the x where q = 0, and f does not fall as x moves away from there
    concavity,      // a and b, with x between them; f >= 0 at both, and f is concave in x between them
    logs,           // a, where f = a - b; log(a) - log(b) >= 0
    exps,           // likewise; exp(a) - exp(b) >= 0
    squares,        // likewise; a >= 0 and a^2 - b^2 >= 0
    tangents,       // pairs w, m; each w >= 0, and f >= the sum of w * (m - 1 - log(m))
    substitution,   // q; f >= 0 with q as a parameter in the place of x
    contradiction,  // p, which a hypothesis says is not negative; the others imply that it fails
  };

  Rule rule = Rule::signs;
  std::vector<RationalFunction> given = {};
  int x = -1;
  // The rule applies to f times this, which must be plainly positive.
  RationalFunction multiplier = 1;
  // For a strict lemma by its slope: that is strict, rather than the value where q = 0.
  bool is_sharp = false;
};

struct Premise {
  enum class Role { same, factor, at_end, rising, falling, concave, weight };

  Lemma lemma;
  Role role = Role::same;
};

// Without those that plainly hold nowhere. Nothing if the move does not apply.
std::optional<std::vector<Premise>> premises_of(const Lemma& lemma, const Move& move);

struct Argument {
  Move move = {};
  std::vector<Argument> parts = {};  // one for each premise
};

inline constexpr int max_argument_depth = 48;

// Why the argument does not prove the goal, as `lemma_for` states it; empty if it does.
std::string flaw_in(const Argument& argument, const FormalProgram& program, const FormalNumber& target, bool is_strict);

// The name that a substitution gives its new parameter.
std::string unused_name(const Lemma& lemma);

}  // namespace saddlecheck
