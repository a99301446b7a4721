// The suites, in the order in which they are listed and run.
#include "properties/catalogue.hpp"
#include "properties/dynamics/suite.hpp"
#include "properties/local-minimax/suite.hpp"
#include "properties/no-regret/suite.hpp"
#include "properties/nonconcave/suite.hpp"
#include "properties/pl-hidden/suite.hpp"

namespace saddlecheck {

const Catalogue& catalogue() {
  static const Catalogue whole = [] {
    Catalogue all;
    no_regret::add_suite(all);
    pl_hidden::add_suite(all);
    local_minimax::add_suite(all);
    dynamics::add_suite(all);
    nonconcave::add_suite(all);
    return all;
  }();
  return whole;
}

}  // namespace saddlecheck
