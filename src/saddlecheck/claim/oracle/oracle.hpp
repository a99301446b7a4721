// One function, operator, game or set. It is backed by a formula, by a table of answers, or by both while a formula's
// trace is being turned into a table. A game is asked about its joint point (x, y).
#pragma once

#include <variant>

#include "saddlecheck/claim/oracle/answer_table.hpp"
#include "saddlecheck/claim/oracle/member.hpp"

namespace saddlecheck {

template <class S>
struct Oracle {
  using Set = std::shared_ptr<const Domain<S>>;

  Oracle(OracleClass<S> its_class, int size, int y_size)
      : of(std::move(its_class)), dimension(size), y_dimension(y_size) {}
  Oracle(const Oracle&) = delete;
  Oracle& operator=(const Oracle&) = delete;

  OracleClass<S> of;
  int dimension;    // with y
  int y_dimension;  // 0 unless it is a game
  int serial = 0;   // among the oracles of its case
  std::variant<std::monostate, Spline<S>, PiecewiseAffine<S>, Set> formula;
  std::optional<AnswerTable<S>> table;
  SamplingScale<S> sampling_scale{1, 1, false};
  Set exact_part;          // of a fixed set with irrational bounds: a subset to draw exact points from
  bool was_asked = false;  // until then its formula may still be moved

  const Spline<S>* spline() const { return std::get_if<Spline<S>>(&formula); }
  const PiecewiseAffine<S>* ridge() const { return std::get_if<PiecewiseAffine<S>>(&formula); }
  const Domain<S>* set() const { return std::holds_alternative<Set>(formula) ? std::get<Set>(formula).get() : nullptr; }

  S value(const Vector<S>& x);
  // A subgradient, the operator's value, or (grad_x, grad_y).
  Vector<S> gradient(const Vector<S>& x);
  Vector<S> project(const Vector<S>& x);
  Vector<S> argmin_linear(const Vector<S>& g);

  // The formula's own answers, or zeros if there is none: what a table's answers start from.
  S formula_value(const Vector<S>& x) const;
  Vector<S> formula_gradient(const Vector<S>& x) const;
  // Adds a row at x with this gradient, or with a free one.
  const Vector<S>& add_row(const Vector<S>& x, std::optional<Vector<S>> g, bool has_stored_more = false);

  bool formula_is_member() const;
  Datum write() const;
  std::string show() const;

 private:
  struct Exchange {
    Vector<S> question;
    Vector<S> answer;
  };

  const typename AnswerTable<S>::Row& row_at(const Vector<S>& x);
  template <class Ask>
  Vector<S> remembered(std::vector<Exchange>& memory, const Vector<S>& question, Ask ask);

  std::vector<Exchange> projections_;
  std::vector<Exchange> vertices_;
};

// A sum of oracles of one kind and dimension.
template <class S>
struct Term {
  S weight;
  Oracle<S>* oracle;
};
template <class S>
using Sum = ShortList<Term<S>, 4>;

}  // namespace saddlecheck
