#include "saddlecheck/language/compile/spaces.hpp"

#include <tuple>

namespace saddlecheck {

void Spaces::Partition::add(Size size) {
  const int space = static_cast<int>(nodes_.size());
  nodes_.push_back({space, 0, space, size});
}

int Spaces::Partition::root(int space) const {
  while (nodes_[space].parent != space) space = nodes_[space].parent;
  return space;
}

bool Spaces::Partition::sizes_differ(int a, int b) const {
  return size(a).constant && size(b).constant && size(a).constant != size(b).constant;
}

void Spaces::Partition::unite(int a, int b) {
  if (root(a) == root(b)) return;
  Node* upper = &nodes_[root(a)];
  Node* lower = &nodes_[root(b)];
  // A constant is best; of two registers, the earlier is likelier to be set by the time that a point is drawn.
  const auto worth = [](const Size& size) {
    return std::tuple(size.constant.has_value(), size.place != no_register, -size.place);
  };
  const Size kept = worth(upper->size) >= worth(lower->size) ? upper->size : lower->size;
  if (upper->rank < lower->rank) std::swap(upper, lower);
  upper->rank = std::max(upper->rank, lower->rank + 1);
  upper->oldest = std::min(upper->oldest, lower->oldest);
  upper->size = kept;
  lower->parent = upper->parent;
}

int Spaces::add(Size size) {
  joined_.add(size);
  tied_.add(size);
  return count_++;
}

// Such a space has points only in runs that enter the code at hand, and it imposes nothing on others.
bool Spaces::is_made_within(int space) const {
  return joined_.oldest(space) >= first_within_.back() && joined_.size(space).place == no_register;
}

bool Spaces::meet(int a, int b) {
  if (a < 0 || b < 0) return true;
  if (!tie(a, b)) return false;
  if (first_within_.empty() || is_made_within(a) || is_made_within(b)) joined_.unite(a, b);
  return true;
}

bool Spaces::tie(int a, int b) {
  if (a < 0 || b < 0) return true;
  if (joined_.sizes_differ(a, b)) return false;
  if (tied_.sizes_differ(a, b)) {
    for (const int space : {a, b}) rivals_.emplace_back(space, static_cast<int>(*tied_.size(space).constant));
  }
  tied_.unite(a, b);
  return true;
}

int Spaces::either(int a, int b) {
  if (a < 0 && b < 0) return a;
  if (a >= 0 && b >= 0) {
    const bool has_same_constant = joined_.size(a).constant && joined_.size(a).constant == joined_.size(b).constant;
    if (has_same_constant || joined_.root(a) == joined_.root(b)) {
      tie(a, b);
      return a;
    }
  }
  const int space = add();
  tie(space, a);
  if (b >= 0 && !tied_.sizes_differ(space, b)) tie(space, b);
  return space;
}

std::vector<int> Spaces::rival_sizes(int space) const {
  std::vector<int> sizes;
  for (const auto& [member, size] : rivals_) {
    if (tied_.root(member) == tied_.root(space)) sizes.push_back(size);
  }
  return sizes;
}

}  // namespace saddlecheck
