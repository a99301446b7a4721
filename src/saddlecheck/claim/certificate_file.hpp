// Certificates as files. Failures throw `InputError`.
#pragma once

#include "saddlecheck/claim/certificate.hpp"

namespace saddlecheck {

inline constexpr std::size_t max_certificate_bytes = std::size_t{256} << 20U;

Certificate load_certificate(const std::string& path);

// Saves ID.KIND.json atomically and returns its path. If a different certificate has that name, it becomes ID-2, ...
std::string save_certificate(const Certificate& certificate, const std::string& folder);

}  // namespace saddlecheck
