// What the writers of JSON documents share. This header is slow to compile: include it in source files only.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>

#include "saddlecheck/support/version.hpp"

namespace saddlecheck {

using Json = nlohmann::ordered_json;

struct Result;
Json result_json(const Result& result);

struct Overrides;
// The fields set, scale_bound and check.
Json overrides_json(const Overrides& overrides);

template <class T>
Json or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

// Every document says which version wrote it. File names need not be UTF-8, but the document must be.
inline std::string to_text(Json document) {
  document["version"] = version();
  return document.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace saddlecheck
