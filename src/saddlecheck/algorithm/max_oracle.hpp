// Gradient descent with a max-oracle (Jin, Netrapalli, Jordan 2020), on the line and against finitely many replies:
//
//   y_t nearly maximises f(x_t, .),   x_{t+1} = x_t - eta f'(x_t, y_t).
#pragma once

#include <vector>

#include "saddlecheck/number/vector.hpp"

namespace saddlecheck {

// f(x, y) = a cos(w x + b) + k x, for one reply y.
template <class S>
struct Wave {
  S a = 0;
  S w = 0;
  S b = 0;
  S k = 0;

  S value(const S& x) const;
  S slope(const S& x) const;
  // Bounds on |f'| and |f''|.
  S lipschitz() const { return abs(a * w) + abs(k); }
  S smoothness() const { return abs(a) * square(w); }
};

template <class S>
class MaxOracleDescent {
 public:
  MaxOracleDescent(std::vector<Wave<S>> replies, S start, S eta)
      : replies_(std::move(replies)), x_(std::move(start)), eta_(std::move(eta)) {}

  // The oracle gives the worst reply that is within about `slack` of the best.
  void step(double slack);

  const S& point() const { return x_; }
  // The most by which a reply has fallen short of the best: the least eps for which the oracle was valid.
  const S& oracle_error() const { return oracle_error_; }

 private:
  std::vector<Wave<S>> replies_;
  S x_;
  S eta_;
  S oracle_error_ = 0;
};

}  // namespace saddlecheck
