// Online learning with weights. In round t a learner plays z_t and is charged a_t l_t(z_t); A_t = a_1 + ... + a_t.
// Learners keep a reference to their set, which must outlive them.
#pragma once

#include <vector>

#include "saddlecheck/problem/objective.hpp"

namespace saddlecheck {

// What a learner is shown of a round before it plays: nothing, a guess at the loss, or the loss itself ("+" learners).
enum class Sight { past, hint, loss };

template <class S>
class Learner {
 public:
  virtual ~Learner() = default;

  virtual Sight sight() const { return Sight::past; }
  // `preview` is what `sight` asks for, and null for `Sight::past`.
  virtual Vector<S> play(const S& weight, const Objective<S>* preview) = 0;
  virtual void learn(const S& weight, const Objective<S>& loss) = 0;
};

template <class S>
struct Round {
  S weight;
  Objective<S> loss;
  Vector<S> play;
};

template <class S>
using History = std::vector<Round<S>>;

// One round, in which the learner is shown only what its sight allows.
template <class S>
Round<S> play_round(Learner<S>& learner, const S& weight, Objective<S> loss, const Objective<S>* hint = nullptr) {
  const Sight sight = learner.sight();
  if (sight == Sight::hint && hint == nullptr) throw std::invalid_argument("an optimistic learner needs a hint");
  Vector<S> play = learner.play(weight, sight == Sight::loss ? &loss : sight == Sight::hint ? hint : nullptr);
  learner.learn(weight, loss);
  return {weight, std::move(loss), std::move(play)};
}

// The weighted average of the points added so far, and `start` before the first.
template <class S>
class Average {
 public:
  explicit Average(Vector<S> start) : total_(start.size()), start_(std::move(start)) {}

  void add(const S& weight, const Vector<S>& point) {
    weight_ += weight;
    total_.add(weight, point);
  }
  const S& weight() const { return weight_; }
  Vector<S> point() const { return is_exact_zero(weight_) ? start_ : total_ / weight_; }

 private:
  S weight_ = 0;
  Vector<S> total_;
  Vector<S> start_;
};

template <class S>
Average<S> average(const History<S>& history) {
  Average<S> result(history.front().play);
  for (const Round<S>& round : history) result.add(round.weight, round.play);
  return result;
}

}  // namespace saddlecheck
