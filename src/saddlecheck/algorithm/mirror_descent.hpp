// Learners that step from their last play, with g_t a subgradient of l_t at z_t:
//
//   OMD    z_{t+1} = argmin a_t <g_t, z> + B_phi(z, z_t) / eta          (Wang, Abernethy and Levy, 2021)
//   OMD+   z_t     = argmin a_t l_t(z) + B_phi(z, z_{t-1}) / eta
//   OGD    z_{t+1} = P(z_t - eta a_t g_t)                               (Zinkevich, 2003)
//   MW     p_{t+1} is proportional to p_t exp(-eta a_t g_t), from uniform  (Freund and Schapire, 1999)
#pragma once

#include "saddlecheck/algorithm/learner.hpp"

namespace saddlecheck {

template <class S>
class MirrorDescent final : public Learner<S> {
 public:
  static MirrorDescent omd(const Domain<S>& set, const Objective<S>& phi, const Vector<S>& first, const S& eta) {
    return {set, Sight::past, phi, first, eta};
  }
  static MirrorDescent omd_plus(const Domain<S>& set, const Objective<S>& phi, const Vector<S>& start, const S& eta) {
    return {set, Sight::loss, phi, start, eta};
  }

  // After T rounds: z_{T+1} for OMD, z_T for OMD+.
  const Vector<S>& point() const { return point_; }

  Sight sight() const override { return sight_; }
  Vector<S> play(const S& weight, const Objective<S>* preview) override;
  void learn(const S& weight, const Objective<S>& loss) override;

 private:
  MirrorDescent(const Domain<S>& set, Sight sight, Objective<S> phi, Vector<S> point, S eta)
      : set_(&set), sight_(sight), phi_(std::move(phi)), point_(std::move(point)), eta_(std::move(eta)) {}

  const Domain<S>* set_;
  Sight sight_;
  Objective<S> phi_;
  Vector<S> point_;
  S eta_;
};

template <class S>
class OnlineGradientDescent final : public Learner<S> {
 public:
  OnlineGradientDescent(const Domain<S>& set, Vector<S> first, S eta)
      : set_(&set), point_(std::move(first)), eta_(std::move(eta)) {}

  const Vector<S>& point() const { return point_; }

  Vector<S> play(const S& /*weight*/, const Objective<S>* /*preview*/) override { return point_; }
  void learn(const S& weight, const Objective<S>& loss) override;

 private:
  const Domain<S>* set_;
  Vector<S> point_;
  S eta_;
};

template <class S>
class MultiplicativeWeights final : public Learner<S> {
 public:
  MultiplicativeWeights(int experts, S eta)
      : scores_(experts), point_(Simplex<S>(experts).uniform()), eta_(std::move(eta)) {}

  Vector<S> play(const S& /*weight*/, const Objective<S>* /*preview*/) override { return point_; }
  void learn(const S& weight, const Objective<S>& loss) override;

 private:
  // Rebuilding the weights from these keeps intervals narrow; renormalising in place would lose a bit in every round.
  Vector<S> scores_;
  Vector<S> point_;
  S eta_;
};

}  // namespace saddlecheck
