// Certificates, and their JSON form. One holds only what the verifier needs, so nothing in it is taken on trust.
#pragma once

#include "saddlecheck/claim/claim.hpp"

namespace saddlecheck {

inline constexpr int certificate_format = 1;

struct Certificate {
  enum class Kind { counterexample, proof };

  Kind kind;
  std::string id;
  std::optional<std::string> source;
  Overrides overrides;
  // A proof has one too, which shows that the assumptions can be met.
  Instance instance;
  Datum proof = {};
};

std::string to_string(Certificate::Kind kind);
std::string to_json(const Certificate& certificate);
// Throws `InputError`, naming `origin`.
Certificate parse_certificate(std::string_view json, const std::string& origin);

}  // namespace saddlecheck
