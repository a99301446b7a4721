#include "tests/helpers/kernel.hpp"

#include <gtest/gtest.h>

#include "tests/helpers/program.hpp"

namespace saddlecheck::test {

Result confirmed_by_kernel(Result result) {
  if (!result.evidence || !result.evidence->certificate.source) return result;
  const Scratch scratch;
  scratch.write("certificate.json", to_json(result.evidence->certificate));
  const Outcome outcome = scratch.run("kernel_verifier certificate.json");
  EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
  return result;
}

}  // namespace saddlecheck::test
