#include "properties/support/retraining.hpp"

namespace saddlecheck {

template <class S>
Vector<S> retrain(const LocationModel<S>& model, const Domain<S>& set, const Vector<S>& deployed) {
  return argmin(model.loss_under(deployed), set);
}

// The utility is affine in the rule, so its ends decide.
template <class S>
S best_rule(const TwoGroups<S>& model, const Vector<S>& p) {
  const S rise = model.utility(model.distance, p) - model.utility(0, p);
  return model.distance * (1 + sign(rise)) / 2;
}

template <class S>
Vector<S> retrain(const TwoGroups<S>& model, const Vector<S>& p) {
  return model.error_rates(best_rule(model, p)).map([&](const S& rate) { return model.response(1 - 2 * rate); });
}

#define INSTANTIATE(S)                                                                     \
  template Vector<S> retrain(const LocationModel<S>&, const Domain<S>&, const Vector<S>&); \
  template S best_rule(const TwoGroups<S>&, const Vector<S>&);                             \
  template Vector<S> retrain(const TwoGroups<S>&, const Vector<S>&);
SADDLECHECK_FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace saddlecheck
