// What `classify` found, as text for a person and as JSON.
#pragma once

#include "saddlecheck/tools/classify/candidates.hpp"
#include "saddlecheck/tools/classify/local_minimax.hpp"

namespace saddlecheck {

struct ClassifyReport {
  std::vector<std::string> names;
  std::vector<Classification> points;
  // Of a search; absent if the point was given.
  std::optional<std::vector<SearchArea>> regions;

  bool is_complete() const { return !regions || regions->empty(); }
};

std::string word_for(Ruling answer);
std::string stability_text(const Classification& point);
// Of a search.
std::string summary_text(const ClassifyReport& report);

std::string render_classification(const ClassifyReport& report);
std::string classification_json(const ClassifyReport& report);

}  // namespace saddlecheck
