// Which vectors share a size. Two points must agree in dimension only in a run in which an operation combines them.
//
// So there are two partitions. Spaces are *joined* where every run that has such points combines them, and only
// *tied* where a run may or may not: in an `if`, in a loop that may be empty, or through a name that may hold either.
// A tie only proposes a dimension; `SpaceDimensions` also tries others.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "saddlecheck/language/program.hpp"

namespace saddlecheck {

class Spaces {
 public:
  struct Size {
    int place = no_register;  // the register that holds it, if anything fixes it
    std::optional<std::int64_t> constant = {};
  };

  // A union-find forest.
  class Partition {
   public:
    void add(Size size);
    int root(int space) const;
    const Size& size(int space) const { return nodes_[root(space)].size; }
    // The first space of its part to be made.
    int oldest(int space) const { return nodes_[root(space)].oldest; }
    bool sizes_differ(int a, int b) const;
    void unite(int a, int b);

   private:
    struct Node {
      int parent;
      int rank;
      int oldest;
      Size size;
    };
    std::vector<Node> nodes_;
  };

  int add(Size size);
  int add() { return add({}); }

  // Around code that a run may skip.
  void enter_optional_code() { first_within_.push_back(count_); }
  void leave_optional_code() { first_within_.pop_back(); }

  // In these, a negative space is that of a number. The first two are false if the sizes are sure to differ.
  // The code at hand combines the two.
  bool meet(int a, int b);
  // It keeps them side by side, and other code may combine them.
  bool tie(int a, int b);
  // The space of a value that is from one or the other.
  int either(int a, int b);

  const Partition& joined() const { return joined_; }
  const Partition& tied() const { return tied_; }
  // The other constant sizes that ties propose, if they propose several.
  std::vector<int> rival_sizes(int space) const;

 private:
  bool is_made_within(int space) const;

  int count_ = 0;
  Partition joined_;
  Partition tied_;
  std::vector<std::pair<int, int>> rivals_;  // a space, and a size
  std::vector<int> first_within_;            // for each piece of optional code that is open
};

}  // namespace saddlecheck
