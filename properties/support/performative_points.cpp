#include "properties/support/performative_points.hpp"

namespace saddlecheck {
namespace {

// g - times b R: the slope of the loss's derivative along the deployed decision, or with 2 that of the risk's.
template <class S>
S curvature(const LocationModel<S>& model, int times) {
  return model.convexity - times * model.coupling * model.response(0, 0);
}

// The zero of th -> slope th - b m, if it is alone and strictly inside.
template <class S>
Vector<S> inner_zero(const LocationModel<S>& model, const Box<S>& interval, const S& slope) {
  if (slope == 0) return {};
  const S zero = model.coupling * model.mean[0] / slope;
  return interval.lower()[0] < zero && zero < interval.upper()[0] ? Vector<S>{zero} : Vector<S>{};
}

}  // namespace

template <class S>
Vector<S> stable_points(const LocationModel<S>& model, const Box<S>& interval) {
  const auto derivative = [&](const Vector<S>& end) { return model.loss_under(end).gradient(end)[0]; };
  Vector<S> points = inner_zero(model, interval, curvature(model, 1));
  if (derivative(interval.lower()) >= 0) points.push_back(interval.lower()[0]);
  if (derivative(interval.upper()) <= 0) points.push_back(interval.upper()[0]);
  return points;
}

template <class S>
Vector<S> optimal_points(const LocationModel<S>& model, const Box<S>& interval) {
  const Vector<S> candidates =
      concatenate(inner_zero(model, interval, curvature(model, 2)), {interval.lower()[0], interval.upper()[0]});
  const Vector<S> risks = candidates.map([&](const S& decision) { return model.performative_risk({decision}); });
  Vector<S> points;
  for (int i = 0; i < candidates.size(); ++i) {
    if (risks[i] == min(risks)) points.push_back(candidates[i]);
  }
  return points;
}

#define INSTANTIATE(S)                                                      \
  template Vector<S> stable_points(const LocationModel<S>&, const Box<S>&); \
  template Vector<S> optimal_points(const LocationModel<S>&, const Box<S>&);
SADDLECHECK_FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace saddlecheck
