#include "saddlecheck/claim/formal/argument.hpp"

#include "saddlecheck/claim/formal/enclosure.hpp"
#include "saddlecheck/number/precision.hpp"

namespace saddlecheck {
namespace {

using Rule = Move::Rule;
using Role = Premise::Role;
using Hypotheses = std::vector<Lemma::Hypothesis>;

void require(bool condition) {
  if (!condition) throw Undefined("the rule does not apply");
}

class MoveCheck {
 public:
  MoveCheck(const Lemma& lemma, const Move& move) : lemma_(lemma), region_(*lemma.region), move_(move) {
    const int count = static_cast<int>(lemma.parameters.size());
    const auto is_known = [&](const RationalFunction& f) { return f.is_constant() || f.variables().back() < count; };
    require(std::ranges::all_of(move.given, is_known) && is_known(move.multiplier) && move.x < count);
    require(signs_of(move.multiplier) == signs::positive);
    f_ = move.multiplier * lemma.function;
  }

  std::vector<Premise> run() && {
    apply();
    return std::move(premises_);
  }

 private:
  void apply() {
    switch (move_.rule) {
      case Rule::signs:
        return require(is_within(signs_of(f_), lemma_.is_strict ? signs::positive : signs::at_least_zero));
      case Rule::enclosure:
        return by_enclosure();
      case Rule::product:
        add(Role::factor, lemma_.is_strict, [&](LemmaBuilder& next) { return next.carry(given(0)); });
        return add(Role::factor, lemma_.is_strict, [&](LemmaBuilder& next) { return next.carry(f_ / given(0)); });
      case Rule::split:
        return by_split();
      case Rule::slope:
        return by_slope();
      case Rule::concavity:
        return by_concavity();
      case Rule::logs:
      case Rule::exps:
      case Rule::squares:
        return by_both_sides();
      case Rule::tangents:
        return by_tangents();
      case Rule::substitution:
        return by_substitution();
      case Rule::contradiction:
        return by_contradiction();
    }
    require(false);
  }

  const RationalFunction& given(std::size_t k) const {
    require(k < move_.given.size());
    return move_.given[k];
  }

  int x() const {
    require(move_.x >= 0 && is_free(lemma_.parameters[move_.x]));
    return move_.x;
  }

  RationalFunction variable() const { return RationalFunction::variable(x()); }
  Signs signs_of(const RationalFunction& f) const { return region_.has_no_pole(f) ? region_.signs(f) : signs::any; }

  // A premise whose hypotheses nothing meets is true, and is left out.
  template <class Build>
  void add_unless_empty(Role role, Build build) {
    try {
      premises_.push_back({build(), role});
    } catch (const EmptyRegion&) {
      return;
    }
  }

  // A premise with the same hypotheses.
  template <class Function>
  void add(Role role, bool is_strict, Function function) {
    add_unless_empty(role, [&] {
      LemmaBuilder next(lemma_);
      next.assume(lemma_.hypotheses);
      return next.finish(function(next), is_strict);
    });
  }

  // The hypotheses that do or do not depend on x. Simple bounds that they imply are added, to outlast them.
  Hypotheses hypotheses(bool move_with_x) const {
    Hypotheses all = lemma_.hypotheses;
    for (int v = 0; v < std::ssize(lemma_.parameters) && is_free(lemma_.parameters[v]); ++v) {
      for (const int end : {0, 1}) {
        const Multivariate p = Multivariate::variable(v) - end;
        const Signs own = region_.signs(p);
        if (own.negative != own.positive) all.push_back({own.negative ? -p : p, own.negative ? -own : own});
      }
    }
    std::erase_if(all, [&](const Lemma::Hypothesis& one) {
      return depends_on(lemma_.parameters, one.polynomial, x()) != move_with_x;
    });
    return all;
  }

  void by_enclosure() const {
    std::map<int, Span> box;
    for (const int v : free_parameters_under(lemma_.parameters, f_)) {
      const RationalFunction& low = given(2 * box.size());
      const RationalFunction& high = given(2 * box.size() + 1);
      const RationalFunction own = RationalFunction::variable(v);
      require(low.is_constant() && high.is_constant() && !signs_of(own - low).negative &&
              !signs_of(high - own).negative);
      box[v] = {low.numerator().constant_term(), high.numerator().constant_term()};
    }
    require(is_positive_on(box, lemma_, f_));
  }

  void by_split() {
    const std::vector<Signs> parts = move_.is_sharp ? std::vector{signs::negative, signs::zero, signs::positive}
                                                    : std::vector{signs::at_most_zero, signs::at_least_zero};
    require(given(0).denominator().empty());
    for (const Signs part : parts) {
      add_unless_empty(Role::same, [&] {
        Hypotheses narrower = lemma_.hypotheses;
        narrower.insert(narrower.begin(), {given(0).numerator(), part});
        LemmaBuilder next(lemma_);
        next.assume(narrower);
        return next.finish(next.carry(f_), lemma_.is_strict);
      });
    }
  }

  // The mean value theorem, on the segment from the anchor to x. A hypothesis holds on all of the segment if it gains
  // from moving towards the anchor. Returns those that do; f must be defined wherever they hold.
  Hypotheses add_slope(int side, const Hypotheses& fixed, const Hypotheses& moving, bool is_strict) {
    LemmaBuilder closed(lemma_, x());
    const auto start = [&](LemmaBuilder& builder, Signs distance) {
      builder.assume(fixed);
      const Coefficient anchor = builder.solve(given(0), x(), 0);
      builder.assume(side * (builder.carry(variable()) - anchor), distance);
    };
    start(closed, signs::at_least_zero);
    Hypotheses kept;
    Hypotheses inside;
    for (const auto& [p, allowed] : moving) {
      if (allowed.negative || !allowed.positive) continue;
      const Signs change = signs_of_slope(closed, p) * (side > 0 ? signs::positive : signs::negative);
      if (change.positive) continue;
      closed.assume(closed.carry(p), allowed);
      kept.push_back({p, allowed});
      inside.push_back({p, change.zero ? allowed : signs::positive});
    }
    closed.carry(f_);
    add_unless_empty(side > 0 ? Role::rising : Role::falling, [&] {
      LemmaBuilder open(lemma_, x());
      start(open, signs::positive);
      open.assume(inside);
      return open.finish(side * open.slope(open.carry(f_)), is_strict);
    });
    return kept;
  }

  static Signs signs_of_slope(LemmaBuilder& builder, const Multivariate& p) {
    try {
      return builder.signs(builder.slope(builder.carry(p)));
    } catch (const Split&) {
      return signs::any;
    } catch (const Undefined&) {
      return signs::any;
    }
  }

  void by_slope() {
    LemmaBuilder whole(lemma_, x());
    whole.assume(lemma_.hypotheses);
    const Coefficient anchor = whole.solve(given(0), x(), 0);
    const Signs sides = whole.signs(whole.carry(variable()) - anchor);
    require(!move_.is_sharp || !sides.zero);
    const Hypotheses fixed = hypotheses(false);
    const Hypotheses moving = hypotheses(true);
    Hypotheses at_anchor = moving;
    for (const int side : {-1, 1}) {
      if (side > 0 ? !sides.positive : !sides.negative) continue;
      try {
        const Hypotheses kept = add_slope(side, fixed, moving, move_.is_sharp);
        std::erase_if(at_anchor, [&](const Lemma::Hypothesis& one) { return std::ranges::count(kept, one) == 0; });
      } catch (const EmptyRegion&) {
        continue;  // no x lies on this side
      }
    }
    add_unless_empty(Role::at_end, [&] {
      LemmaBuilder next(lemma_);
      next.assume(fixed);
      next.replace(x(), next.solve(given(0), x(), 0));
      next.assume(at_anchor);
      return next.finish(next.carry(f_), lemma_.is_strict && !move_.is_sharp);
    });
  }

  void by_concavity() {
    const RationalFunction& low = given(0);
    const RationalFunction& high = given(1);
    require(!depends_on(lemma_.parameters, low, x()) && !depends_on(lemma_.parameters, high, x()));
    require(!signs_of(variable() - low).negative && !signs_of(high - variable()).negative);
    const Hypotheses fixed = hypotheses(false);
    const auto between = [&](LemmaBuilder& builder, Signs distance) {
      builder.assume(fixed);
      for (const RationalFunction& gap : {high - low, variable() - low, high - variable()})
        builder.assume(builder.carry(gap), distance);
      return builder.carry(f_);
    };
    LemmaBuilder closed(lemma_, x());
    between(closed, signs::at_least_zero);
    add_unless_empty(Role::concave, [&] {
      LemmaBuilder open(lemma_, x());
      return open.finish(-open.slope(open.slope(between(open, signs::positive))), false);
    });
    for (const RationalFunction* end : {&low, &high}) {
      add_unless_empty(Role::at_end, [&] {
        LemmaBuilder next(lemma_);
        next.assume(fixed);
        next.assume(next.carry(high - low), signs::at_least_zero);
        next.replace(x(), next.carry(*end));
        return next.finish(next.carry(f_), lemma_.is_strict);
      });
    }
  }

  void by_both_sides() {
    if (move_.rule == Rule::squares) add(Role::factor, false, [&](LemmaBuilder& next) { return next.carry(given(0)); });
    add(Role::same, lemma_.is_strict, [&](LemmaBuilder& next) {
      const auto side = [&](const RationalFunction& f) {
        const Coefficient c = next.carry(f);
        if (move_.rule == Rule::squares) return square(c);
        return move_.rule == Rule::logs ? next.parameters().log(c) : next.parameters().exp(c);
      };
      const Coefficient larger = side(given(0));
      return larger - side(given(0) - f_);
    });
  }

  // log(m) <= m - 1, which for m = exp(u) is 1 + u <= exp(u).
  void by_tangents() {
    for (std::size_t k = 0; k < move_.given.size(); k += 2)
      add(Role::weight, false, [&](LemmaBuilder& next) { return next.carry(given(k)); });
    add(Role::same, lemma_.is_strict, [&](LemmaBuilder& next) {
      Coefficient rest = next.carry(f_);
      for (std::size_t k = 0; k < move_.given.size(); k += 2) {
        const Coefficient weight = next.carry(given(k));
        const Coefficient m = next.carry(given(k + 1));
        rest -= weight * (m - 1 - next.parameters().log(m));
      }
      return rest;
    });
  }

  void by_substitution() {
    require(region_.has_no_pole(given(0)));
    add_unless_empty(Role::same, [&] {
      LemmaBuilder next(lemma_, x(), unused_name(lemma_));
      const Coefficient u = next.carry(variable());
      next.assume(hypotheses(false));
      for (const int end : {0, 1}) next.assume(u - end, signs_of(given(0) - end));
      next.replace(x(), next.solve(given(0), x(), u));
      next.assume(hypotheses(true));
      return next.finish(next.carry(f_), lemma_.is_strict);
    });
  }

  void by_contradiction() {
    Hypotheses others = lemma_.hypotheses;
    const Multivariate& p = given(0).numerator();
    const auto denied = std::ranges::find_if(others, [&](const Lemma::Hypothesis& one) {
      return one.polynomial == p ? !one.signs.negative : one.polynomial == -p && one.signs == signs::zero;
    });
    require(denied != others.end());
    const bool is_strict = denied->signs.zero;
    others.erase(denied);
    add_unless_empty(Role::same, [&] {
      LemmaBuilder next(lemma_);
      next.assume(others);
      return next.finish(-next.carry(p), is_strict);
    });
  }

  const Lemma& lemma_;
  const Region& region_;
  const Move& move_;
  RationalFunction f_;
  std::vector<Premise> premises_;
};

std::string flaw_in(const Argument& argument, const Lemma& lemma, int depth) {
  if (depth > max_argument_depth) return "its argument is too deep";
  const std::optional<std::vector<Premise>> premises = premises_of(lemma, argument.move);
  if (!premises || premises->size() != argument.parts.size()) {
    return "a step does not show that " + formula_of(*lemma.region, lemma.function) +
           (lemma.is_strict ? " > 0" : " >= 0");
  }
  std::string flaw;
  for (std::size_t k = 0; k < premises->size() && flaw.empty(); ++k)
    flaw = flaw_in(argument.parts[k], (*premises)[k].lemma, depth + 1);
  return flaw;
}

}  // namespace

std::optional<std::vector<Premise>> premises_of(const Lemma& lemma, const Move& move) {
  const KeepExact exact;
  try {
    return MoveCheck(lemma, move).run();
  } catch (const Split&) {
    return std::nullopt;
  } catch (const EmptyRegion&) {
    return std::nullopt;
  } catch (const Undefined&) {
    return std::nullopt;
  } catch (const Undecided&) {
    return std::nullopt;
  }
}

std::string flaw_in(const Argument& argument, const FormalProgram& program, const FormalNumber& target,
                    bool is_strict) {
  try {
    return flaw_in(argument, lemma_for(program, target, is_strict), 0);
  } catch (const Split&) {
    return "it is not plainly defined for all real values in its range";
  }
}

std::string unused_name(const Lemma& lemma) {
  std::string name = "u";
  for (int k = 1; std::ranges::count(lemma.region->variables(), name, &Region::Variable::name) > 0; ++k)
    name = "u_" + std::to_string(k);
  return name;
}

}  // namespace saddlecheck
