// A second opinion on the certificates that tests make, from the program that links the kernel alone.
#pragma once

#include "saddlecheck/claim/result.hpp"

namespace saddlecheck::test {

// Fails the test if the result has a certificate of a claim file that kernel_verifier does not accept.
Result confirmed_by_kernel(Result result);

}  // namespace saddlecheck::test
