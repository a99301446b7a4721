#include "saddlecheck/claim/certificate.hpp"

#include <fmt/core.h>

#include "saddlecheck/claim/datum_json.hpp"
#include "saddlecheck/support/wording.hpp"

namespace saddlecheck {
namespace {

// Line by line, so that the claim can be read in the file.
Datum source_lines(std::string_view source) {
  Datum::List lines;
  for (std::size_t start = 0; start <= source.size();) {
    const std::size_t end = std::min(source.find('\n', start), source.size());
    lines.emplace_back(std::string(source.substr(start, end - start)));
    start = end + 1;
  }
  return lines;
}

Datum write_claim(const Certificate& certificate) {
  Datum claim;
  claim.set("id", certificate.id);
  if (certificate.source) claim.set("source", source_lines(*certificate.source));
  const Overrides& overrides = certificate.overrides;
  if (!overrides.fixed.record().empty()) claim.set("set", overrides.fixed);
  if (overrides.scale) claim.set("scale_bound", *overrides.scale);
  if (!overrides.check.empty()) claim.set("check", overrides.check);
  return claim;
}

void read_claim(const Datum& claim, Certificate& certificate) {
  claim.allow_only({"id", "source", "set", "scale_bound", "check"});
  certificate.id = claim["id"].text();
  if (const Datum* source = claim.find("source")) {
    std::vector<std::string> lines;
    for (const Datum& line : source->list()) lines.push_back(line.text());
    certificate.source = join(lines, "\n");
  }
  if (const Datum* fixed = claim.find("set")) certificate.overrides.fixed = fixed->record();
  if (const Datum* scale = claim.find("scale_bound")) certificate.overrides.scale = scale->exact();
  if (const Datum* check = claim.find("check")) certificate.overrides.check = check->text();
}

Certificate read_certificate(const Datum& file) {
  if (const int format = file["format"].integer(); format != certificate_format) {
    throw InputError(fmt::format("it has format {}, and this version reads format {}", format, certificate_format));
  }
  Certificate certificate{Certificate::Kind::counterexample, {}, {}, {}, file["instance"].record()};
  if (file["kind"].text() == "proof") {
    file.allow_only({"format", "kind", "claim", "instance", "proof"});
    certificate.kind = Certificate::Kind::proof;
    certificate.proof = file["proof"].list();
  } else if (file["kind"].text() == "counterexample") {
    file.allow_only({"format", "kind", "claim", "instance"});
  } else {
    throw InputError("its kind must be 'counterexample' or 'proof'");
  }
  read_claim(file["claim"], certificate);
  return certificate;
}

}  // namespace

std::string to_string(Certificate::Kind kind) { return kind == Certificate::Kind::proof ? "proof" : "counterexample"; }

std::string to_json(const Certificate& certificate) {
  const bool is_proof = certificate.kind == Certificate::Kind::proof;
  return fmt::format("{{\n  \"format\": {},\n  \"kind\": \"{}\",\n  \"claim\": {},\n  \"instance\": {}{}\n}}\n",
                     certificate_format, to_string(certificate.kind), to_json(write_claim(certificate), 2),
                     to_json(certificate.instance, 2),
                     is_proof ? ",\n  \"proof\": " + to_json(certificate.proof, 2) : "");
}

Certificate parse_certificate(std::string_view json, const std::string& origin) {
  const Datum file = parse_datum(json, origin);
  try {
    return read_certificate(file);
  } catch (const InputError& error) {
    throw InputError(origin + ":1:1: not a certificate: " + error.what());
  }
}

}  // namespace saddlecheck
