// Random claim programs, for the soundness campaign.
#pragma once

#include <fmt/core.h>

#include <string>
#include <vector>

#include "saddlecheck/generate/random.hpp"

namespace saddlecheck::test {

class RandomClaims {
 public:
  explicit RandomClaims(std::uint64_t seed) : random_(seed, 0) {}

  // A method of a few steps with arbitrary coefficients, and an arbitrary bound: linear in its points, and often false.
  std::string linear() {
    const bool is_function = random_.chance(0.6);
    const bool is_constrained = random_.chance(0.2);
    std::string text =
        "forall f : " +
        (is_function ? pick({"smooth_convex(2)", "smooth_strongly_convex(1/4, 1)", "smooth(1)", "quadratic(1/3, 2)",
                             "lipschitz_convex(1)", "smooth_pl(1/4, 1)", "strongly_convex(1/2)"})
                     : pick({"cocoercive(1/2)", "monotone_lipschitz(1)", "strongly_monotone_lipschitz(1/3, 1)",
                             "lipschitz(1)", "comonotone_lipschitz(-1/8, 1)", "monotone"}));
    text += is_constrained ? "\nforall K : convex_set(2)\nforall x0 : point in K" : "\nforall x0 : point";
    text +=
        fmt::format("\nxs = {}(f{})\nx, y = x0, x0\n", is_function ? "minimizer" : "root", is_constrained ? ", K" : "");
    if (random_.chance(0.3)) text += "assume sqnorm(x0 - xs) <= 1\n";
    const auto slope = [&](const char* at) {
      return fmt::format(fmt::runtime(is_function ? "grad(f, {})" : "f({})"), at);
    };
    for (int steps = 1 + random_.below(3); steps > 0; --steps) {
      const std::string size = pick({"1/4", "1/2", "1", "3/2", "1 / sqrt(3)"});
      const std::string momentum = pick({"0", "0", "1/3", "-1/4"});
      std::string next = random_.chance(0.2) ? fmt::format("{}(f, x, {})", is_function ? "prox" : "resolvent", size)
                                             : fmt::format("x - {} * {} + {} * (x - y)", size,
                                                           slope(random_.chance(0.8) ? "x" : "y"), momentum);
      text += "x, y = " + (is_constrained ? "project(K, " + next + ")" : next) + ", x\n";
    }
    const std::string left = pick({"sqnorm(x - xs)", "sqnorm(x - y)", "sqnorm(x)", "sqnorm(" + slope("x") + ")",
                                   is_function ? "f(x) - f(xs)" : "dot(f(x), x - xs)",
                                   is_function ? "min(f(x), f(y)) - f(xs)" : "dot(x, x - xs)"});
    const std::string right = pick({"sqnorm(x0 - xs)", "sqnorm(x0 - xs)", "sqnorm(x0 - xs)", "(1 + sqnorm(x0 - xs))",
                                    "sqnorm(x0)", is_function ? "(f(x0) - f(xs))" : "sqnorm(f(x0))"});
    return fmt::format("{}check {} <= {} * {}\n", text, left, pick({"1/8", "1/2", "1", "1", "2", "5", "30"}), right);
  }

  // An identity or inequality that is true wherever it is defined, between expressions that cancel, overflow and tie.
  std::string true_by_algebra() {
    const std::string u = expression(3);
    const std::string w = expression(3);
    return fmt::format(
        "forall a, b in [-2, 2]\nforall v : vector(2, -1, 1)\nu = {}\nw = {}\ncheck {}\n", u, w,
        pick({"(u + w)^2 == u^2 + 2 * u * w + w^2", "2 * u * w <= u^2 + w^2", "abs(u + w) <= abs(u) + abs(w)",
              "min(u, w) + max(u, w) == u + w", "(u + w) - w <= u", "1 + u <= exp(min(u, 50)) + max(u - 50, 0)",
              "sin(u)^2 + cos(u)^2 <= 1", "dot([u, w], v)^2 <= sqnorm([u, w]) * sqnorm(v)", "sqrt(u^2) <= abs(u)"}));
  }

 private:
  std::string pick(const std::vector<std::string>& options) {
    return options[random_.below(static_cast<int>(options.size()))];
  }

  std::string expression(int depth) {
    if (depth == 0) return pick({"a", "a", "b", "b", "v[1]", "sum(v)", "0.1", "3", "1e17", "1e-20", "pi"});
    const std::string first = expression(depth - 1);
    const std::string second = expression(random_.below(depth));
    return fmt::format(fmt::runtime(pick({"({0} + {1})", "({0} - {1})", "({0} * {1})", "({0} / (1 + {1}^2))",
                                          "max({0}, {1})", "abs({0})", "tanh({0})", "sqrt(abs({0}))", "log(1 + {0}^2)",
                                          "exp(min({0}, 800))", "(({0})^3)", "norm(v * {0})"})),
                       first, second);
  }

  Random random_;
};

}  // namespace saddlecheck::test
