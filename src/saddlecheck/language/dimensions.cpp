#include "saddlecheck/language/dimensions.hpp"

#include "saddlecheck/claim/draw_with.hpp"
#include "saddlecheck/language/data_classes.hpp"

namespace saddlecheck {
namespace {

// In `drawn_`: the space takes the dimension that its ties propose.
constexpr int as_proposed = -1;

template <class S>
int size_held(const Value<S>& value) {
  if (value.shape == Shape::unset)
    throw ShapeError("the size of this is set only later; state it first, with 'dimension n'");
  return size_in(value);
}

template <class S>
bool is_size(const Value<S>& value) {
  return value.shape == Shape::number && value.number >= 1 && value.number <= max_vector_size &&
         floor(value.number) == value.number;
}

}  // namespace

template <class S>
int SpaceDimensions<S>::of(int space, const Value<S>* registers) {
  const Program::Space& described = program_.spaces[space];
  if (!described.proposal && described.size != no_register) return size_held(registers[described.size]);
  int& drawn = drawn_[space];
  if (drawn == 0)
    drawn = !described.proposal || departs(described, registers) ? own_dimension(described, registers) : as_proposed;
  if (drawn != as_proposed) return drawn;
  const Program::Proposal& proposal = *described.proposal;
  return proposal.size != no_register ? size_held(registers[proposal.size]) : of(proposal.like, registers);
}

template <class S>
bool SpaceDimensions<S>::departs(const Program::Space& space, const Value<S>* registers) {
  const Program::Proposal& proposal = *space.proposal;
  const bool must_depart = proposal.size != no_register && !is_size(registers[proposal.size]);
  const bool is_own = case_.is_generating() ? case_.choices("which dimensions differ").chance(0.25) || must_depart
                                            : case_.draws().instance->find(space.name) != nullptr;
  may_not_fit_ |= is_own || !proposal.rivals.empty();
  return is_own;
}

template <class S>
int SpaceDimensions<S>::own_dimension(const Program::Space& space, const Value<S>* registers) {
  const auto exactly = [&](int size) {
    return size_in<S>(draw_with(case_, space.name, false, WholeNumbers<S>{S(size), S(size)},
                                [&](Choices<S>& /*none*/) { return S(size); }));
  };
  if (space.size != no_register) return exactly(size_held(registers[space.size]));
  if (case_.is_generating() && space.proposal && !space.proposal->rivals.empty()) {
    const std::vector<int>& rivals = space.proposal->rivals;
    const int option = case_.choices("which rival size").option(static_cast<int>(rivals.size()) + 1);
    if (option > 0) return exactly(rivals[option - 1]);
  }
  return oracles_.dimension(space.name);
}

#define INSTANTIATE(S) template class SpaceDimensions<S>;
SADDLECHECK_FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace saddlecheck
