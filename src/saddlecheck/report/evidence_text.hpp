// A statement, counterexample or proof in words and formulas, which the HTML and the LaTeX both set.
#pragma once

#include <memory>

#include "saddlecheck/claim/result.hpp"
#include "saddlecheck/report/page.hpp"

namespace saddlecheck {

// What is known of a claim besides its result.
struct Subject {
  std::shared_ptr<const Claim> claim;  // null if this program cannot run it
  Prose statement;
  Prose notation = {};
};

// A claim file's checks and assumptions.
Prose statement_of_file(const Claim& claim);

// A page about one claim, which ends with its file if it has one.
Article article_about(const Subject& subject, const std::string& topic, std::vector<Prose> findings,
                      std::vector<Plot> plots, Table table);

// For the terminal, a line each.
std::string plain_lines(const std::vector<Prose>& lines);

struct EvidenceText {
  struct Line {
    Prose prose;
    bool is_item = false;
  };

  std::string heading;
  std::vector<Line> lines = {};
};

// Nothing for a result with neither a certificate nor an instance at fault. A proof of more than about `most_lines`
// is only summed up.
std::optional<EvidenceText> evidence_text_of(const Result& result, std::size_t most_lines);

}  // namespace saddlecheck
