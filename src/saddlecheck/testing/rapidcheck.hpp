// Any class of objects as a RapidCheck generator:
//
//   const auto set = *members_of(compact_sets<Real>(3));
//   const Vector<Real> x = *members_of(points_in(*set));
//
// Shrinking simplifies the choices that built an object, so every shrink is a member too. Over `double`, rounding may
// leave an object just outside its class.
#pragma once

#include <rapidcheck.h>

#include <functional>
#include <ostream>

#include "saddlecheck/claim/case.hpp"
#include "saddlecheck/generate/sampling_source.hpp"
#include "saddlecheck/number/text.hpp"

namespace saddlecheck {

// The choices that one call of a generator made.
class ChoiceScript final : public SamplingSource {
 public:
  struct Choice {
    Range range;
    double value;
  };

  // Where the script runs out, or no longer fits, choices come from `fresh`, or are the simplest.
  explicit ChoiceScript(std::vector<Choice> script, ChoiceSource* fresh = nullptr)
      : script_(std::move(script)), fresh_(fresh) {}

  void rewind() override { next_ = 0; }
  void begin(std::string_view /*name*/, int /*series*/, int /*occurrence*/) override {}
  void choose(const Range& range, std::span<double> values) override;

  std::vector<Choice> used() const { return {script_.begin(), script_.begin() + static_cast<std::ptrdiff_t>(next_)}; }

 private:
  std::vector<Choice> script_;
  ChoiceSource* fresh_;
  std::size_t next_ = 0;
};

// Scripts for `build`, with their shrinks.
rc::Gen<std::vector<ChoiceScript::Choice>> choice_scripts(std::function<void(ChoiceSource&)> build);

template <template <class> class Class, class S>
requires ObjectClass<Class<S>, S> rc::Gen<typename Class<S>::Object> members_of(Class<S> of) {
  const auto build = [of = std::move(of)](ChoiceSource& source) {
    Choices<S> choices(source);
    return of.generate(choices);
  };
  return rc::gen::map(choice_scripts(build), [build](std::vector<ChoiceScript::Choice> choices) {
    ChoiceScript script(std::move(choices));
    return build(script);
  });
}

// NOLINTBEGIN(readability-identifier-naming): RapidCheck prints a counterexample through functions of this name.
inline void showValue(const Real& x, std::ostream& out) { out << to_string(x); }

template <class S>
void showValue(const Vector<S>& x, std::ostream& out) {
  rc::show(std::vector<S>(x.begin(), x.end()), out);
}

template <class S>
void showValue(const Matrix<S>& m, std::ostream& out) {
  std::vector<Vector<S>> rows(m.rows());
  for (int i = 0; i < m.rows(); ++i) rows[i] = m.row(i);
  rc::show(rows, out);
}
// NOLINTEND(readability-identifier-naming)

}  // namespace saddlecheck
