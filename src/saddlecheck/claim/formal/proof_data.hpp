// A proof as a certificate holds it. docs/certificates.md describes the fields. Readers throw `InputError`.
#pragma once

#include "saddlecheck/claim/formal/proof.hpp"

namespace saddlecheck {

inline constexpr std::size_t max_decisions = 256;

Datum write_case(const Path& path, const FormalProgram& program, const std::vector<GoalProof>& goals);
Datum write_proof(Path::Run run, Datum::List cases);

// The path that all the cases of a proof start from.
Path read_start(const Datum& proof);
Path read_path(const Datum& written_case, Path start);
std::vector<GoalProof> read_goals(const Datum& goals, const FormalProgram& program);

// Format 1 has a span for each `forall`, and for each fact a weight that is a quotient in the one that is not single.
Datum proof_from_format_1(const Datum& cases);

}  // namespace saddlecheck
