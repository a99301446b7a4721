// Reading users' files, and saving certificates so that no crash or second run can damage one.
// Failures throw `InputError`.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "saddlecheck/claim/certificate.hpp"

namespace saddlecheck {

inline constexpr std::size_t max_certificate_bytes = std::size_t{256} << 20U;

// What stands in a text for bytes that spell no character.
inline constexpr std::string_view replacement_character = "\uFFFD";

// The text of a file or pipe as UTF-8. The file is UTF-8 too, unless it opens with another byte order mark.
std::string read_file(const std::string& path, std::size_t max_bytes);

Certificate load_certificate(const std::string& path);

// Creates the folder, and fails at once if a certificate could not be saved there.
void require_writable_folder(const std::string& folder);

// Saves ID.KIND.json atomically and returns its path. If a different certificate has that name, it becomes ID-2, ...
std::string save_certificate(const Certificate& certificate, const std::string& folder);

}  // namespace saddlecheck
