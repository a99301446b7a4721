#include "saddlecheck/cli/selection.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "properties/catalogue.hpp"
#include "saddlecheck/engine/find/sketch.hpp"
#include "saddlecheck/generate/effort.hpp"
#include "saddlecheck/language/claim_file.hpp"
#include "saddlecheck/support/wording.hpp"

namespace saddlecheck {

bool is_a_path(const std::string& word) {
  std::error_code unreadable;
  return word == "-" || word.ends_with(".claim") || word.find('/') != std::string::npos ||
         std::filesystem::is_regular_file(word, unreadable);
}

void reject_unknown(const std::string& word) {
  std::vector<std::string> names;
  for (const auto& claim : catalogue().claims()) names.insert(names.end(), {claim->info().id, claim->info().suite});
  const auto extends = [&](const std::string& name) { return name.starts_with(word + "."); };
  const auto ends_with =
      std::ranges::find_if(names, [&](const std::string& name) { return name.ends_with("." + word); });
  const std::string guess = std::ranges::any_of(names, extends) ? word + ".*"
                            : ends_with != names.end()          ? *ends_with
                                                                : "";
  const std::string advice = guess.empty() ? suggestion(word, names) : "; did you mean '" + guess + "'?";
  throw InputError("no claim or suite is called '" + word + "'" + (advice.empty() ? "." : advice) +
                   " See saddlecheck list");
}

Claims select_claims(const std::vector<std::string>& words, const Datum& fixed, TrialRuns trial_runs) {
  if (words.empty()) return catalogue().claims();
  Claims selected;
  std::set<std::string> seen;
  for (const std::string& word : words) {
    bool matched = false;
    // No id has a slash or this ending, and making the catalogue takes longer than a small claim.
    const bool is_file = word.ends_with(".claim") || word.find('/') != std::string::npos;
    for (const auto& claim : is_file ? Claims() : catalogue().claims()) {
      const ClaimInfo& info = claim->info();
      if (info.suite != word && fnmatch(word.c_str(), info.id.c_str(), 0) != 0) continue;
      matched = true;
      if (seen.insert(info.id).second) selected.push_back(claim);
    }
    if (matched) continue;
    if (!is_a_path(word)) reject_unknown(word);
    if (!seen.insert(word).second) continue;
    selected.push_back(load_claim_or_sketch(read_claim_source(word), fixed));
    if (trial_runs == TrialRuns::now) default_effort(*selected.back());
  }
  return selected;
}

std::shared_ptr<const Claim> claim_of(const Certificate& certificate) {
  if (certificate.source)
    return std::make_shared<ClaimFile>(Source{certificate.id, *certificate.source}, certificate.overrides.fixed);
  std::shared_ptr<const Claim> claim = catalogue().find(certificate.id);
  if (!claim && std::ranges::any_of(certificate.id, [](char letter) { return letter >= 'A' && letter <= 'Z'; })) {
    throw InputError("'" + certificate.id +
                     "' is not in the catalogue; if it is a C++ test, run that with SADDLECHECK_REPLAY=FILE");
  }
  if (!claim) reject_unknown(certificate.id);
  return claim;
}

}  // namespace saddlecheck
