// The draws and examples that the statements of this suite share.
#pragma once

#include "saddlecheck/claim/case.hpp"
#include "saddlecheck/claim/classes/numbers.hpp"
#include "saddlecheck/claim/classes/sets.hpp"
#include "saddlecheck/claim/classes/tables.hpp"
#include "saddlecheck/claim/classes/utilities.hpp"

namespace saddlecheck::nonconcave {

template <class S>
Box<S> unit_box(int n) {
  return {Vector<S>(n), Vector<S>(n, 1)};
}

// Two players on [0, 1].
template <class S>
ContinuousGame<S> on_unit_square(RidgeSum<S> first, RidgeSum<S> second) {
  const auto interval = std::make_shared<Box<S>>(unit_box<S>(1));
  return {{interval, interval}, {std::move(first), std::move(second)}};
}

// u_1 = (x - y)^2 = -u_2
template <class S>
ContinuousGame<S> chase() {
  constexpr auto shape = RidgeSum<S>::Shape::square;
  return on_unit_square<S>({{shape, 2, {1, -1}}}, {{shape, -2, {1, -1}}});
}

template <class S>
struct GameAndProfile {
  ContinuousGame<S> game;
  Vector<S> x;
};

// All players are drawn in the same way, so a statement need only check the first.
template <class S>
GameAndProfile<S> draw_continuous_game(Case<S>& c) {
  const int players = c.draw("players", Integers<S>{1, 20, 3});
  const int k = c.draw("k", Integers<S>{1, 20, 2});
  std::vector<typename ContinuousGame<S>::Set> all_sets;
  std::vector<RidgeSum<S>> utilities;
  Vector<S> x;
  for (int i = 0; i < players; ++i) {
    all_sets.push_back(c.draw_next("X", sets<S>(k, {SetKind::box, SetKind::simplex, SetKind::ball})));
    utilities.push_back(c.draw_next("u", ridge_sums<S>(players * k)));
    x = concatenate(x, c.draw_next("x", points_in(*all_sets.back())));
  }
  return {{std::move(all_sets), std::move(utilities)}, x};
}

template <class S>
HypothesisClass draw_class(Case<S>& c) {
  return c.draw("H", hypothesis_classes<S>({32, 12}, {16, 8}));
}

// Entries in [low, 1], drawn on a grid of this many steps.
inline Matrix<Real> draw_real_class(Case<Real>& c, int low, TableShape largest, TableShape largest_drawn,
                                    int steps = 8) {
  const int rows = c.draw("rows", Integers<Real>{1, largest.rows, largest_drawn.rows});
  const int columns = c.draw("columns", Integers<Real>{1, largest.columns, largest_drawn.columns});
  return c.draw("M", bounded_matrices<Real>({rows, columns}, low, 1, steps));
}

// +1 iff the row is at least the column.
inline HypothesisClass larger_number_game(int n) { return HypothesisClass::thresholds(n).transposed(); }

}  // namespace saddlecheck::nonconcave
