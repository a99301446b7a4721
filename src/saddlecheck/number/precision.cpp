#include "saddlecheck/number/precision.hpp"

#include <utility>

#include "saddlecheck/number/presumption.hpp"
#include "saddlecheck/number/real_storage.hpp"

namespace saddlecheck {

Precision::Precision(int bits) : previous_(std::exchange(detail::context.bits, bits)) {}
Precision::~Precision() { detail::context.bits = previous_; }
int Precision::bits() { return detail::context.bits; }

KeepExact::KeepExact() { ++detail::context.exact_scopes; }
KeepExact::~KeepExact() { --detail::context.exact_scopes; }

PresumeEqual::PresumeEqual() { ++detail::context.presuming_scopes; }
PresumeEqual::~PresumeEqual() { --detail::context.presuming_scopes; }

std::int64_t real_work() { return detail::context.work; }

}  // namespace saddlecheck
