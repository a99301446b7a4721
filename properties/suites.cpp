// The suites, in the order in which they are listed and run.
#include "properties/catalogue.hpp"
#include "properties/no-regret/suite.hpp"

namespace saddlecheck {

const Catalogue& catalogue() {
  static const Catalogue whole = [] {
    Catalogue all;
    no_regret::add_suite(all);
    return all;
  }();
  return whole;
}

}  // namespace saddlecheck
