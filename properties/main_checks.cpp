#include "properties/main_checks.hpp"

#include <algorithm>

namespace saddlecheck {
namespace {

struct MainCheck {
  std::string_view id;
  std::string_view check;
};

// Suite by suite.
const std::initializer_list<MainCheck> main_checks{
    {"matrix.minimax", "attained"},
    {"matrix.mw-best-response", "regret"},
    {"matrix.optimistic.rate", "rate"},
    {"protocol.gap", "gap"},
    {"regret.ogd", "regret"},
    {"regret.omd-plus", "regret"},
    {"regret.ftl", "regret"},
    {"regret.optimistic-ftrl.variation", "variation"},
    {"fenchel.key-lemma", "error"},
    {"fenchel.key-lemma.dual", "smooth"},
    {"fenchel.dual-regret", "smooth"},
    {"fenchel.frank-wolfe.rate", "gap"},
    {"fenchel.frank-wolfe.uniform.rate", "gap"},
    {"fenchel.frank-wolfe.strongly-convex-set", "linear-rate"},
    {"fenchel.gradient-descent.rate", "lipschitz"},
    {"fenchel.heavy-ball.rate", "bounded"},
    {"fenchel.accelerated-proximal", "error"},
    {"fenchel.accelerated-linear", "error"},
    {"fenchel.frank-wolfe.gauge", "error"},

    {"pl.from-strong-convexity", "strongly-convex"},
    {"pl.sin-example", "pl"},
    {"pl.growth", "growth"},
    {"pl.gd.path-length", "length"},
    {"hidden.pl.jacobian", "pointwise"},
    {"pl2.equivalence", "exists"},
    {"pl2.max-function", "smooth"},
    {"pl2.altgda.contraction", "contraction"},
    {"pl2.altgda.path-length", "x-path"},
    {"pl2.potential.initial", "potential"},
    {"neural.jacobian.gram", "features"},
    {"neural.jacobian.lipschitz", "neural"},
    {"neural.ball", "srow"},
    {"neural.path-length", "x-path"},
    {"neural.convergence", "decrease"},
    {"neural.sufficient-width", "iterations"},
    {"neural.init.conditioning", "two-atoms"},
    {"input.init.conditioning", "srow"},
    {"app.ensemble.inner", "maximiser"},
    {"app.ensemble", "quadratic"},
    {"app.transformations", "quadratic"},
    {"app.gan", "schur"},
    {"app.domain-invariant", "quadratic"},
    {"cycle.altgda.energy", "bounded"},
    {"cycle.altgda.regret", "regret"},
    {"cycle.ogda.last-iterate", "distance"},
    {"cycle.ftrl.conserved", "derivative"},
    {"cycle.ftrl.recurrence", "returns"},
    {"cycle.mwu.drift", "drift"},
    {"cycle.shapley", "order"},

    {"minimax.weak-duality", "weak"},
    {"minimax.sion", "either-order"},
    {"minimax.global.exists", "global"},
    {"local-nash.nonexistence", "no-nash"},
    {"local-minimax.nonexistence", "none"},
    {"local-minimax.global-not-local", "not-local"},
    {"local-minimax.first-order", "verdict"},
    {"local-nash.second-order", "verdict"},
    {"local-minimax.necessary", "verdict"},
    {"local-minimax.sufficient", "verdict"},
    {"local-minimax.reduction", "verdict"},
    {"local-minimax.quadratic", "minimax"},
    {"local-minimax.box", "reduced"},
    {"local-minimax.inclusions", "local"},
    {"gda.flow.stability", "lyapunov"},
    {"gda.nash.stable", "rate"},
    {"gda.infinity", "stable"},
    {"gda.threshold.exact", "bound"},
    {"gda.eigenvalues", "slow"},
    {"gda.finite-gamma", "maximiser"},

    {"local.spectral-radius", "rate"},
    {"local.spectrum.real-vs-complex", "imaginary-part"},
    {"local.gda.step-size", "upper"},
    {"local.momentum.negative-helps", "faster"},
    {"bilinear.simultaneous", "growth"},
    {"bilinear.alternating.no-momentum", "upper"},
    {"bilinear.alternating.rate", "rate"},
    {"gda.strongly-monotone", "any-step"},
    {"eg.unified", "decrease"},
    {"eg.last-iterate", "rate"},
    {"eg.averaged-gap", "gap"},
    {"lower.chain", "error"},
    {"shape.lower-bound", "floor"},
    {"shape.ellipse", "iterates"},
    {"shape.extragradient-momentum", "iterates"},
    {"bilinear.accelerated", "iterates"},
    {"shgd.rate", "switching"},
    {"performative.retraining", "rate"},
    {"performative.stable-vs-optimal", "distance"},
    {"fairness.two-groups", "one-step"},
    {"robust.max-min", "price"},
    {"gan.optimal-discriminator", "generator-at-least"},
    {"multi-objective.hypervolume", "tangent"},

    {"local-nash.fixed-point", "upper"},
    {"local-nash.existence", "residual"},
    {"local-nash.coupled", "first-order"},
    {"local-nash.only-first-order", "second-order"},
    {"stonr.test-functions", "stops"},
    {"local-cce.gradient", "tuned"},
    {"local-cce.deviation", "support"},
    {"cce.no-regret", "hedge"},
    {"shapley.contraction", "contraction"},
    {"shapley.greedy-policy", "loss"},
    {"continuous.discretisation", "gain"},
    {"larger-number.no-equilibrium", "no-equilibrium"},
    {"dimension.chain", "vc-littlestone"},
    {"dimension.threshold-vs-littlestone", "littlestone"},
    {"dimension.fat-vs-sequential", "upper"},
    {"soa.mistake-bound", "mistakes"},
    {"soa.adversary", "randomised"},
    {"agnostic.experts", "experts"},
    {"agnostic.minimax", "upper"},
    {"double-oracle.ladder", "accuracy"},
    {"double-oracle.rounds", "littlestone"},
    {"minimax.small-support", "expected-loss"},
};

}  // namespace

std::string main_check_of(std::string_view id) {
  const MainCheck* const found = std::ranges::find(main_checks, id, &MainCheck::id);
  return std::string(found == main_checks.end() ? "" : found->check);
}

}  // namespace saddlecheck
