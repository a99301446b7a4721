// Follow the leader and its relatives (Wang, Abernethy and Levy, 2021), with F_t = a_1 l_1 + ... + a_t l_t:
//
//   FTL       z_1 given, z_t = argmin F_{t-1}       FTRL      z_t = argmin F_{t-1} + R / eta
//   FTL+      z_t = argmin F_t                      FTRL+     z_t = argmin F_t + R / eta
//   OptFTL    z_t = argmin F_{t-1} + a_t m_t        OptFTRL   z_t = argmin F_{t-1} + a_t m_t + R / eta
//   BestResp+ z_t = argmin l_t
#pragma once

#include <optional>

#include "saddlecheck/algorithm/learner.hpp"

namespace saddlecheck {

template <class S>
class Leader final : public Learner<S> {
 public:
  static Leader ftl(const Domain<S>& set, Vector<S> first);
  static Leader ftl_plus(const Domain<S>& set);
  static Leader optimistic_ftl(const Domain<S>& set);
  static Leader ftrl(const Domain<S>& set, const Objective<S>& regulariser, const S& eta);
  static Leader ftrl_plus(const Domain<S>& set, const Objective<S>& regulariser, const S& eta);
  static Leader optimistic_ftrl(const Domain<S>& set, const Objective<S>& regulariser, const S& eta);

  // The minimiser of the losses so far, plus the regulariser if there is one.
  Vector<S> leader() const;

  Sight sight() const override { return sight_; }
  Vector<S> play(const S& weight, const Objective<S>* preview) override;
  void learn(const S& weight, const Objective<S>& loss) override;

 private:
  Leader(const Domain<S>& set, Sight sight, Objective<S> start) : set_(&set), sight_(sight), total_(std::move(start)) {}

  const Domain<S>* set_;
  Sight sight_;
  Objective<S> total_;
  std::optional<Vector<S>> first_;
};

template <class S>
class BestResponse final : public Learner<S> {
 public:
  explicit BestResponse(const Domain<S>& set) : set_(&set) {}

  Sight sight() const override { return Sight::loss; }
  Vector<S> play(const S& /*weight*/, const Objective<S>* preview) override { return argmin(*preview, *set_); }
  void learn(const S& /*weight*/, const Objective<S>& /*loss*/) override {}

 private:
  const Domain<S>* set_;
};

}  // namespace saddlecheck
