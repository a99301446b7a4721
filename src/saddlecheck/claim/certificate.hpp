// Certificates, and their JSON form. One holds only what the verifier needs, so nothing in it is taken on trust.
#pragma once

#include "saddlecheck/claim/claim.hpp"
#include "saddlecheck/support/version.hpp"

namespace saddlecheck {

inline constexpr int certificate_format = 2;

struct Certificate {
  // A bound is on the largest left / right of the claim's inequalities.
  enum class Kind { counterexample, proof, bound };

  Kind kind;
  std::string id;
  std::optional<std::string> source;
  Overrides overrides;
  // A proof has one too, which shows that the assumptions can be met.
  Instance instance;
  Datum proof = {};
  // The instance of a bound reaches `lower`, and its proof shows `upper`.
  std::optional<Real> lower = {};
  std::optional<Real> upper = {};
  // Of the program that wrote it; empty in format 1.
  std::string version = std::string(saddlecheck::version());
};

std::string to_string(Certificate::Kind kind);
std::string to_json(const Certificate& certificate);
// Throws `InputError`, naming `origin`.
Certificate parse_certificate(std::string_view json, const std::string& origin);

}  // namespace saddlecheck
