#include "saddlecheck/claim/oracle/question.hpp"

namespace saddlecheck {
namespace {

template <class S>
struct SetContents {
  enum class Form { box, ball, simplex, other };

  Form form;
  Vector<S> numbers = {};
};

// In one dimension every set is written as a box. In more, two forms never have the same points.
template <class S>
SetContents<S> contents_of(const Domain<S>& set) {
  using Form = typename SetContents<S>::Form;
  const bool is_interval = set.dimension() == 1;
  if (const auto* box = dynamic_cast<const Box<S>*>(&set)) return {Form::box, concatenate(box->lower(), box->upper())};
  if (const auto* ball = dynamic_cast<const Ball<S>*>(&set)) {
    if (is_interval) return {Form::box, {-ball->radius(), ball->radius()}};
    return {Form::ball, {ball->radius()}};
  }
  if (dynamic_cast<const Simplex<S>*>(&set) == nullptr) return {Form::other};
  if (is_interval) return {Form::box, {1, 1}};
  return {Form::simplex};
}

// The sets must have one dimension.
template <class S>
Truth same_set(const SharedSet<S>& a, const SharedSet<S>& b) {
  using Form = typename SetContents<S>::Form;
  if (a == b) return Truth::yes;
  const SetContents<S> first = contents_of(*a);
  const SetContents<S> second = contents_of(*b);
  if (first.form == Form::other || second.form == Form::other) return Truth::unknown;
  if (first.form != second.form) return Truth::no;
  return first.numbers.empty() ? Truth::yes : same_point(first.numbers, second.numbers);
}

}  // namespace

template <class S>
Sum<S> in_normal_form(const Sum<S>& terms) {
  Sum<S> kept;
  for (const Term<S>& term : terms) {
    if (term.weight != 0) kept.push_back(term);
  }
  std::ranges::sort(kept, {}, [](const Term<S>& term) { return term.oracle->serial; });
  return kept;
}

template <class S>
StepQuestion<S>::StepQuestion(const Inclusion<S>& inclusion)
    : name_(inclusion.step.name),
      layout_{inclusion.start.size(), inclusion.first, inclusion.count, static_cast<int>(inclusion.constraints.size())},
      weights_{inclusion.step.pull ? inclusion.step.pull->stiffness : S(0)},
      start_(inclusion.start),
      linear_(inclusion.step.linear.value_or(Vector<S>(start_.size()))) {
  for (const auto& [set, first] : inclusion.constraints) {
    layout_.insert(layout_.end(), {first, set->dimension, set->serial});
    if (set->serial == not_drawn) fixed_sets_.push_back(std::get<SharedSet<S>>(set->formula));
  }
  for (const auto& [weight, oracle] : in_normal_form<S>(inclusion.step.terms)) {
    layout_.push_back(oracle->serial);
    weights_.push_back(weight);
  }
}

template <class S>
bool StepQuestion<S>::is_same(const StepQuestion& other) const {
  if (name_ != other.name_ || layout_ != other.layout_) return false;
  bool is_known = true;
  const auto may_agree = [&](Truth same) {
    is_known &= same == Truth::yes;
    return same != Truth::no;
  };
  if (!may_agree(same_point(start_, other.start_)) || !may_agree(same_point(weights_, other.weights_)) ||
      !may_agree(same_point(linear_, other.linear_))) {
    return false;
  }
  for (std::size_t k = 0; k < fixed_sets_.size(); ++k) {
    if (!may_agree(same_set<S>(fixed_sets_[k], other.fixed_sets_[k]))) return false;
  }
  if (!is_known) throw Undecided("two questions to a table may be the same");
  return true;
}

#define INSTANTIATE(S)            \
  template class StepQuestion<S>; \
  template Sum<S> in_normal_form<S>(const Sum<S>&);
SADDLECHECK_FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace saddlecheck
