#include "saddlecheck/problem/formula_program.hpp"

#include <map>
#include <tuple>
#include <unordered_map>

namespace saddlecheck {
namespace {

using Kind = Formula::Kind;

Truth equality(const Real& a, const Real& b) { return is_equal(a, b); }
Truth equality(double a, double b) { return a == b ? Truth::yes : Truth::no; }
bool is_whole(const Real& x) { return x.as_integer().has_value(); }
bool is_whole(double x) { return x == std::trunc(x); }

template <class S>
Truth is_at_kink(const Formula& part, const S& a, const S& b) {
  switch (part.kind()) {
    case Kind::abs:
    case Kind::sign:
    case Kind::sqrt:
      return equality(a, 0);
    case Kind::min:
    case Kind::max:
      return equality(a, b);
    case Kind::power:
      // A varying exponent needs a positive base, even where it passes through a whole number.
      if (part.operands()[1].has_variables()) return equality(max(a, S(0)), 0);
      return is_whole(b) ? Truth::no : equality(a, 0);
    default:
      return Truth::no;
  }
}

template <class S>
void blame(Jet<S>& jet, Regularity regularity, const Formula& part, const char* problem) {
  if (regularity <= jet.regularity) return;
  jet.regularity = regularity;
  jet.culprit = part;
  jet.problem = problem;
}

// Whether a divisor of intervals may be zero: common in a box search, where an exception would cost more than the box.
bool may_divide_by_zero(Kind kind, const Real& b) { return kind == Kind::divide && is_equal(b, 0) == Truth::unknown; }
bool may_divide_by_zero(Kind /*kind*/, double /*b*/) { return false; }

}  // namespace

FormulaProgram::FormulaProgram(const Formula& f, int dimension, int order) : dimension_(dimension), outputs_{f} {
  if (order >= 1) {
    for (Formula& first : gradient(f, dimension)) outputs_.push_back(std::move(first));
  }
  for (int i = 0; order >= 2 && i < dimension; ++i) {
    for (Formula& second : gradient(partial(i), i + 1)) outputs_.push_back(std::move(second));
  }
  compile(order);
}

void FormulaProgram::compile(int order) {
  std::unordered_map<const void*, int> step_of_part;
  std::map<std::tuple<Kind, int, int>, int> step_of_operation;
  std::map<Real, int> step_of_number;
  for (const Formula& part : parts_in_order(outputs_)) {
    const int next = static_cast<int>(steps_.size());
    int left = part.operands().empty() ? -1 : step_of_part.at(part.operands().front().identity());
    int right = part.operands().empty() ? part.index() : step_of_part.at(part.operands().back().identity());
    if ((part.kind() == Kind::add || part.kind() == Kind::multiply) && left > right) std::swap(left, right);
    const int step = part.kind() != Kind::number
                         ? step_of_operation.try_emplace({part.kind(), left, right}, next).first->second
                     : part.number().is_exact() ? step_of_number.try_emplace(part.number(), next).first->second
                                                : next;
    if (step == next) steps_.push_back({part.kind(), left, right, part, part.number().to_double()});
    step_of_part.emplace(part.identity(), step);
  }
  for (const Formula& output : outputs_) output_steps_.push_back(step_of_part.at(output.identity()));
  for (int k = 0; k <= order; ++k) {
    steps_up_to_.push_back(1 + *std::max_element(output_steps_.begin(), output_steps_.begin() + outputs_up_to(k)));
  }
}

// The values of the first `count` steps, or of those before the first that fails.
template <class S>
std::vector<S> FormulaProgram::run(const Vector<S>& x, int count, Jet<S>& jet) const {
  std::vector<S> values;
  values.reserve(count);
  const auto fail = [&](bool is_certain, const char* problem) {
    const bool is_in_derivative = std::ssize(values) >= size(0);
    const Regularity worst = is_in_derivative ? Regularity::kink : Regularity::undefined;
    const Regularity possible = is_in_derivative ? Regularity::maybe_kink : Regularity::maybe_undefined;
    blame(jet, is_certain ? worst : possible, steps_[values.size()].source, problem);
  };
  try {
    for (int k = 0; k < count; ++k) {
      const Step& step = steps_[k];
      if (step.kind == Kind::number) {
        if constexpr (is_rigorous<S>) {
          values.push_back(step.source.number());
        } else {
          values.push_back(step.rounded);
        }
        continue;
      }
      if (step.left < 0) {
        values.push_back(step.kind == Kind::pi ? pi<S>() : x[step.right]);
        continue;
      }
      const S& a = values[step.left];
      const S& b = values[step.right];
      if (may_divide_by_zero(step.kind, b)) {
        fail(false, "a divisor may be zero");
        break;
      }
      S value = compute(step.kind, a, b);
      if constexpr (!is_rigorous<S>) {
        if (!std::isfinite(value)) {
          fail(true, "a value is not finite");
          break;
        }
      }
      const Truth kink = k < size(0) && step.source.has_variables() ? is_at_kink(step.source, a, b) : Truth::no;
      if (kink != Truth::no)
        blame(jet, kink == Truth::yes ? Regularity::kink : Regularity::maybe_kink, step.source, "a kink");
      values.push_back(std::move(value));
    }
  } catch (const Undefined& error) {
    fail(true, error.what());
  } catch (const Undecided& error) {
    fail(false, error.what());
  }
  return values;
}

template <class S>
Jet<S> FormulaProgram::jet(const Vector<S>& x, int order) const {
  Jet<S> jet;
  const std::vector<S> values = run(x, steps_up_to_.at(order), jet);
  while (jet.order < order && size(jet.order + 1) <= std::ssize(values)) ++jet.order;
  const auto output = [&](int k) { return values[output_steps_[k]]; };
  if (jet.order >= 0) jet.value = output(0);
  if (jet.order >= 1) jet.gradient = Vector<S>::from(dimension_, [&](int i) { return output(1 + i); });
  if (jet.order >= 2) {
    jet.hessian = Matrix<S>::from(dimension_, dimension_, [&](int i, int j) { return output(hessian_output(i, j)); });
  }
  return jet;
}

Real value_of(const Formula& constant) {
  if (constant.kind() == Kind::number) return constant.number();
  const Jet<Real> jet = FormulaProgram(constant, 0, 0).jet<Real>({}, 0);
  if (jet.regularity == Regularity::undefined) throw Undefined(jet.problem);
  if (jet.order < 0) throw Undecided(jet.problem);
  return jet.value;
}

#define INSTANTIATE(S) template Jet<S> FormulaProgram::jet(const Vector<S>&, int) const;
SADDLECHECK_FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace saddlecheck
