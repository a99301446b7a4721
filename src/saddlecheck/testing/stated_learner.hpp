// A user's learner, with the regret bound that they state for it. It is a class template over the scalar:
//
//   explicit L(const Setting<S>& setting);
//   Vector<S> play();
//   void learn(const S& weight, const Objective<S>& loss);
//   S regret_bound(const History<S>& history, const Vector<S>& z) const;    // on Reg(z), after the last round
//
// and may have:
//
//   static Domains<S> sets(int d);          // by default compact_sets<S>(d)
//   static Objectives<S> losses(int d);     // by default convex_losses<S>(d)
//   static constexpr bool takes_weights = false;
//   static constexpr Sight sight = Sight::hint;    // or Sight::loss; then play(weight, preview) replaces play()
#pragma once

#include "saddlecheck/algorithm/learner.hpp"
#include "saddlecheck/claim/case.hpp"
#include "saddlecheck/claim/classes/losses.hpp"
#include "saddlecheck/claim/classes/sets.hpp"

namespace saddlecheck {

// What a learner knows before the first round. The set and the case outlive it.
template <class S>
struct Setting {
  const Domain<S>& set;
  Vector<S> start;  // any point of the set
  int rounds;
  Case<S>& c;  // to draw parameters, such as a step size, and to state assumptions
};

template <class L>
constexpr Sight sight_of() {
  if constexpr (requires { Sight{L::sight}; }) return L::sight;
  return Sight::past;
}

template <class L, class S>
concept Plays = (sight_of<L>() == Sight::past &&
                 requires(L & learner) {
                   { learner.play() } -> std::same_as<Vector<S>>;
                 }) ||
                (sight_of<L>() != Sight::past && requires(L & learner, const S& weight, const Objective<S>& seen) {
                  { learner.play(weight, seen) } -> std::same_as<Vector<S>>;
                });

template <class L, class S>
concept Learns = requires(L& learner, const S& weight, const Objective<S>& loss) {
  learner.learn(weight, loss);
};

template <class L, class S>
concept StatesRegretBound = requires(const L& learner, const History<S>& history, const Vector<S>& z) {
  { learner.regret_bound(history, z) } -> std::same_as<S>;
};

template <class L, class S>
concept OnlineLearner = std::constructible_from < L,
        const Setting<S>
& > &&Plays<L, S>&& Learns<L, S>&& StatesRegretBound<L, S>;

template <class S>
class StatedLearner : public Learner<S> {
 public:
  virtual S regret_bound(const History<S>& history, const Vector<S>& z) const = 0;
};

// Hides the user's type, so that the theory is compiled once, in the library.
template <class S>
struct LearnerFamily {
  std::unique_ptr<StatedLearner<S>> (*make)(const Setting<S>&) = nullptr;
  Domains<S> (*sets)(int) = compact_sets<S>;
  Objectives<S> (*losses)(int) = [](int d) { return convex_losses<S>(d); };
  bool takes_weights = true;
};

template <class S, OnlineLearner<S> L>
class AdaptedLearner final : public StatedLearner<S> {
 public:
  explicit AdaptedLearner(Setting<S> setting) : setting_(std::move(setting)), learner_(setting_) {}

  Sight sight() const override { return sight_of<L>(); }
  Vector<S> play([[maybe_unused]] const S& weight, [[maybe_unused]] const Objective<S>* preview) override {
    Vector<S> point;
    if constexpr (sight_of<L>() == Sight::past) {
      point = learner_.play();
    } else {
      point = learner_.play(weight, *preview);
    }
    if (point.size() != setting_.set.dimension()) throw InputError("play() returned a point of the wrong dimension");
    return point;
  }
  void learn(const S& weight, const Objective<S>& loss) override { learner_.learn(weight, loss); }
  S regret_bound(const History<S>& history, const Vector<S>& z) const override {
    return learner_.regret_bound(history, z);
  }

 private:
  Setting<S> setting_;  // kept, so that the learner may refer to it
  L learner_;
};

template <class L, class S>
LearnerFamily<S> family_of() {
  static_assert(std::constructible_from<L, const Setting<S>&>, "a learner needs a constructor from const Setting<S>&");
  static_assert(Plays<L, S>, "a learner needs Vector<S> play(), or with a sight play(const S&, const Objective<S>&)");
  static_assert(Learns<L, S>, "a learner needs void learn(const S& weight, const Objective<S>& loss)");
  static_assert(StatesRegretBound<L, S>, "a learner needs S regret_bound(const History<S>&, const Vector<S>&) const");
  LearnerFamily<S> family;
  if constexpr (OnlineLearner<L, S>) {
    family.make = [](const Setting<S>& setting) -> std::unique_ptr<StatedLearner<S>> {
      return std::make_unique<AdaptedLearner<S, L>>(setting);
    };
  }
  if constexpr (requires { &L::sets; }) family.sets = &L::sets;
  if constexpr (requires { &L::losses; }) family.losses = &L::losses;
  if constexpr (requires { L::takes_weights; }) family.takes_weights = L::takes_weights;
  return family;
}

}  // namespace saddlecheck
