// What the writers of JSON documents share. This header is slow to compile: include it in source files only.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>

namespace saddlecheck {

using Json = nlohmann::ordered_json;

struct Result;
Json result_json(const Result& result);

template <class T>
Json or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

// File names need not be UTF-8, but the document must be.
inline std::string to_text(const Json& document) {
  return document.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace saddlecheck
