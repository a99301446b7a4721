#include "saddlecheck/claim/classes/utilities.hpp"

#include "saddlecheck/claim/classes/numbers.hpp"

namespace saddlecheck {
namespace {

// In the order of `RidgeSum::Shape`.
template <class S>
Words<S> shapes() {
  return one_of<S>({"line", "square", "sine"});
}

}  // namespace

template <class S>
RidgeSum<S> RidgeSums<S>::generate(Choices<S>& choices) const {
  Object u;
  for (int count = choices.size(1, 3); count > 0; --count) {
    u.ridges.push_back({static_cast<typename Object::Shape>(choices.option(3)), choices.real(-2, 2),
                        choices.reals(dimension, -4, 4), choices.real(-4, 4)});
  }
  return u;
}

template <class S>
RidgeSum<S> RidgeSums<S>::read(const Datum& datum) const {
  const Words<S> names = shapes<S>();
  Object u;
  for (const Datum& ridge : datum.list()) {
    ridge.allow_only({"shape", "weight", "direction", "phase"});
    const auto shape = std::ranges::find(names.words, names.read(ridge["shape"])) - names.words.begin();
    u.ridges.push_back({static_cast<typename Object::Shape>(shape), ridge["weight"].number<S>(),
                        ridge["direction"].vector<S>(dimension), ridge.number_or_zero<S>("phase")});
  }
  return u;
}

template <class S>
Datum RidgeSums<S>::write(const Object& u) {
  Datum::List ridges;
  for (const auto& [shape, weight, direction, phase] : u.ridges) {
    ridges.push_back(Datum()
                         .set("shape", std::string(shapes<S>().words[static_cast<std::size_t>(shape)]))
                         .set("weight", Datum::of(weight))
                         .set("direction", Datum::of(direction))
                         .set_unless_zero("phase", Datum::of(phase)));
  }
  return ridges;
}

// Options, unlike reals, are not drawn to the edges of their range, where the field would be degenerate.
template <class S>
AffineOperator<S> CentredFields<S>::generate(Choices<S>& choices) const {
  const auto integer = [&](int largest) { return S(choices.option(2 * largest + 1) - largest); };
  const auto m = Matrix<S>::from(dimension, dimension, [&](int /*i*/, int /*j*/) { return integer(1000); });
  const auto tilt = Vector<S>::from(dimension, [&](int /*i*/) { return integer(100); });
  return {m, tilt - m * Vector<S>(dimension, ratio<S>(1, 2))};
}

template <class S>
AffineOperator<S> CentredFields<S>::read(const Datum& datum) const {
  datum.allow_only({"M", "b"});
  return {datum["M"].matrix<S>(dimension, dimension), datum["b"].vector<S>(dimension)};
}

#define INSTANTIATE(S)          \
  template struct RidgeSums<S>; \
  template struct CentredFields<S>;
SADDLECHECK_FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace saddlecheck
