#include "saddlecheck/number/precision.hpp"

#include <utility>

#include "saddlecheck/number/certainty.hpp"
#include "saddlecheck/number/real_storage.hpp"

namespace saddlecheck {

Precision::Precision(int bits) : previous_(std::exchange(detail::context.bits, bits)) {}
Precision::~Precision() { detail::context.bits = previous_; }
int Precision::bits() { return detail::context.bits; }

KeepExact::KeepExact() { ++detail::context.exact_scopes; }
KeepExact::~KeepExact() { --detail::context.exact_scopes; }

Certainty::Certainty() : suspended_(std::exchange(detail::context.presuming_scopes, 0)) {
  ++detail::context.certain_scopes;
}
Certainty::~Certainty() {
  detail::context.presuming_scopes = suspended_;
  --detail::context.certain_scopes;
}

std::int64_t real_work() { return detail::context.work; }

}  // namespace saddlecheck
