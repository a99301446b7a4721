// Verifies certificates of claim files, and is linked from the kernel's folders alone.
//
//   kernel_verifier FILE...
#include <cstdlib>
#include <iostream>

#include "saddlecheck/claim/certificate_file.hpp"
#include "saddlecheck/claim/verifier.hpp"
#include "saddlecheck/language/claim_file.hpp"
#include "saddlecheck/number/certainty.hpp"
#include "saddlecheck/number/short_functions.hpp"

// These take the place of the fast paths, which a verdict must never reach.
bool saddlecheck::detail::short_exp(mpfi_ptr /*out*/, mpfi_srcptr /*x*/) { std::abort(); }
bool saddlecheck::detail::short_log(mpfi_ptr /*out*/, mpfi_srcptr /*x*/) { std::abort(); }

namespace {

using namespace saddlecheck;

// Compiling folds constants, so it too must keep to MPFI.
ClaimFile claim_of(const Certificate& certificate) {
  const Certainty certainty;
  if (!certificate.source) throw InputError("it is not about a claim file");
  return ClaimFile({certificate.id, *certificate.source}, certificate.overrides.fixed);
}

Verification verify_file(const std::string& path) {
  try {
    const Certificate certificate = load_certificate(path);
    return verify(claim_of(certificate), certificate);
  } catch (const InputError& error) {
    return {std::nullopt, error.what()};
  }
}

}  // namespace

int main(int count, char** words) {
  int status = EXIT_SUCCESS;
  for (const std::string& path : std::vector<std::string>(words + 1, words + count)) {
    const Verification result = verify_file(path);
    std::cout << (result.evidence ? "valid " : "invalid ") << path << ": " << result.reason << '\n';
    if (!result.evidence) status = EXIT_FAILURE;
  }
  return status;
}
