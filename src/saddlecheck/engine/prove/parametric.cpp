#include "saddlecheck/engine/prove/parametric.hpp"

#include <algorithm>
#include <cmath>

#include "saddlecheck/number/elimination.hpp"
#include "saddlecheck/number/fractions.hpp"
#include "saddlecheck/number/precision.hpp"

namespace saddlecheck::sdp {
namespace {

constexpr int most_samples = 16;
constexpr std::size_t most_facts_to_thin = 60;

// In reduced echelon form, so that the kernels at different values can be compared entry by entry.
Kernel canonical(Kernel kernel) {
  for (std::size_t k = 0; k < kernel.size(); ++k) {
    const auto first = [](const Combination& direction) { return direction.terms().front().index; };
    std::swap(kernel[k],
              *std::ranges::min_element(kernel.begin() + static_cast<std::ptrdiff_t>(k), kernel.end(), {}, first));
    const Combination::Term pivot = kernel[k].terms().front();
    kernel[k] = 1 / pivot.factor * kernel[k];
    for (std::size_t other = 0; other < kernel.size(); ++other) {
      if (other != k) kernel[other] = kernel[other] - kernel[other][pivot.index] * kernel[k];
    }
  }
  return kernel;
}

class SpanProver {
 public:
  SpanProver(const FormalProgram& program, const FormalNumber& target, const Span& span, Effort& effort)
      : program_(program),
        target_(target),
        span_(span),
        effort_(effort),
        t_(Polynomial{0, 1}, Polynomial{1}, std::make_shared<const Span>(span)) {}

  std::optional<Weights> run() {
    const FormalProgram middle = program_at(node(0));
    const FormalNumber target = target_.at(node(0));
    const std::optional<Rounded> whole = prove_goal(middle, target, effort_).proof;
    if (!whole) return std::nullopt;
    if (whole->weights.size() <= most_facts_to_thin) {
      const Rounded few = with_fewest_facts(middle, target, *whole, effort_);
      only_ = facts_of(few.weights);
      if (auto weights = extend(few)) return weights;
      only_.reset();
    }
    return extend(*whole);
  }

 private:
  // Simple fractions that spread over the inside of the span.
  Real node(int k) const {
    if (!span_.high) return floor(span_.low) + k + 2;
    constexpr std::array<int, most_samples> order{8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15, 0};
    const Real step = (*span_.high - span_.low) / (2 * most_samples + 1);
    return simplest_between(span_.low + (2 * order.at(k) + 1) * step, span_.low + (2 * order.at(k) + 2) * step);
  }

  FormalProgram program_at(const Real& value) const {
    FormalProgram program = program_;
    for (Fact& fact : program.facts) fact.slack = fact.slack.at(value);
    return program;
  }

  std::optional<Rounded> proof_at(const Real& value) {
    return prove_goal(program_at(value), target_.at(value), effort_, only_).proof;
  }

  std::optional<Kernel> fitted(const std::vector<Real>& nodes, const std::vector<Kernel>& samples) const {
    Kernel kernel(samples.front().size());
    for (std::size_t k = 0; k < kernel.size(); ++k) {
      for (int leaf = 0; leaf < program_.size(); ++leaf) {
        std::vector<Real> values;
        values.reserve(samples.size());
        for (const Kernel& sample : samples) values.push_back(sample[k][leaf].constant());
        const std::optional<Coefficient> entry = fit_rational(nodes, values, span_);
        if (!entry) return std::nullopt;
        kernel[k] = kernel[k] + *entry * Combination::unit(leaf);
      }
    }
    return kernel;
  }

  // A sample whose kernel has another size is a special value, and is passed over.
  std::optional<Kernel> fit_kernel(const Kernel& first) {
    if (first.empty()) return first;
    std::vector<Real> nodes{node(0)};
    std::vector<Kernel> samples{canonical(first)};
    for (int k = 1; k < most_samples && k < 3 + 2 * std::ssize(nodes); ++k) {
      const std::optional<Rounded> proof = proof_at(node(k));
      if (!proof) return std::nullopt;
      if (proof->kernel.size() != first.size()) continue;
      nodes.push_back(node(k));
      samples.push_back(canonical(proof->kernel));
      if (auto kernel = fitted(nodes, samples)) return kernel;
    }
    return std::nullopt;
  }

  // Each weight as blend(its value at a, its value at b).
  template <class Blend>
  std::optional<Weights> blended(const Real& a, const Real& b, Blend blend) {
    std::map<int, std::array<Real, 2>> values;
    for (const int end : {0, 1}) {
      const std::optional<Rounded> proof = proof_at(end == 0 ? a : b);
      if (!proof) return std::nullopt;
      for (const Weight& weight : proof->weights) {
        if (!weight.value) return std::nullopt;
        values[weight.fact][end] = weight.value->constant();
      }
    }
    Weights weights;
    for (const auto& [fact, ends] : values) weights.push_back({fact, blend(ends[0], ends[1])});
    return weights;
  }

  // A line between the ends, or on an endless span the power that fits two values.
  std::optional<Weights> interpolated() {
    if (span_.high) {
      const Coefficient share = (t_ - span_.low) / (*span_.high - span_.low);
      return blended(span_.low, *span_.high, [&](const Real& a, const Real& b) { return a + share * (b - a); });
    }
    const Real offset = span_.low > 0 ? Real(0) : 1 - span_.low;
    const Real near = 4 * (span_.low + offset);
    return blended(near - offset, 16 * near - offset, [&](const Real& a, const Real& b) {
      const double growth = std::log2((b.to_double() + 1e-30) / (a.to_double() + 1e-30)) / 4;
      const int power = std::isfinite(growth) ? static_cast<int>(std::lround(std::clamp(growth, -6.0, 6.0))) : 0;
      Coefficient weight = a;
      for (int k = 0; k < std::abs(power); ++k)
        weight = weight * (power > 0 ? (t_ + offset) / near : near / (t_ + offset));
      return weight;
    });
  }

  std::optional<Weights> accepted(const std::optional<Weights>& guess, const Kernel& kernel) {
    if (!guess || !std::ranges::all_of(*guess, [](const Weight& weight) { return weight.value.has_value(); }))
      return std::nullopt;
    const std::int64_t before = real_work();
    std::optional<Weights> weights;
    try {
      weights = balance_and_check(program_, target_, *guess, kernel);
    } catch (const Undecided&) {
      weights.reset();  // the degrees grew too high
    }
    effort_.left -= static_cast<double>(real_work() - before);
    return weights;
  }

  std::optional<Weights> extend(const Rounded& first) {
    const std::optional<Kernel> kernel = fit_kernel(first.kernel);
    if (!kernel) return std::nullopt;
    if (auto weights = accepted(first.weights, *kernel)) return weights;
    return accepted(interpolated(), *kernel);
  }

  const FormalProgram& program_;
  const FormalNumber& target_;
  const Span& span_;
  Effort& effort_;
  Coefficient t_;
  std::optional<std::vector<int>> only_;
};

}  // namespace

std::optional<Coefficient> fit_rational(const std::vector<Real>& nodes, const std::vector<Real>& values,
                                        const Span& span) {
  const KeepExact exact;
  const int count = static_cast<int>(nodes.size());
  for (int terms = 1; 2 * terms + 1 <= count; ++terms) {
    const auto solutions = null_space(Matrix<Real>::from(count, 2 * terms, [&](int i, int j) {
      const Real power = Polynomial::monomial(j % terms)(nodes[i]);
      return j < terms ? power : -values[i] * power;
    }));
    if (solutions.empty()) continue;
    return Coefficient(Polynomial(solutions.front().segment(0, terms)),
                       Polynomial(solutions.front().segment(terms, terms)), std::make_shared<const Span>(span));
  }
  return std::nullopt;
}

std::optional<Weights> prove_on_span(const FormalProgram& program, const FormalNumber& target, const Span& span,
                                     Effort& effort) {
  if (check_combination(program, target, {}).derivation) return Weights();
  return SpanProver(program, target, span, effort).run();
}

}  // namespace saddlecheck::sdp
