#include "saddlecheck/claim/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <random>

namespace saddlecheck {
namespace {

namespace fs = std::filesystem;
using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

[[noreturn]] void fail(const std::string& path, std::string_view action, int error = errno) {
  throw InputError(fmt::format("{}: cannot {}: {}", path, action, std::generic_category().message(error)));
}

// A complete file under a hidden name, removed when this goes.
class Draft {
 public:
  Draft(const std::string& folder, std::string_view content)
      : path_(fs::path(folder) / fmt::format(".draft-{}-{:x}", getpid(), std::random_device()())) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) fail(folder, "create this folder", error.value());
    const File file(std::fopen(path_.c_str(), "wx"), std::fclose);
    if (!file) fail(folder, "write in this folder");
    if (std::fwrite(content.data(), 1, content.size(), file.get()) != content.size() || std::fflush(file.get()) != 0 ||
        fsync(fileno(file.get())) != 0) {
      const int cause = errno;
      unlink(path_.c_str());
      fail(folder, "write in this folder", cause);
    }
  }
  ~Draft() { unlink(path_.c_str()); }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  // False if the name is taken: unlike a rename, a link never replaces a file.
  bool publish(const std::string& path) const {
    if (link(path_.c_str(), path.c_str()) == 0) return true;
    if (errno != EEXIST) fail(path, "write this file");
    return false;
  }

 private:
  std::string path_;
};

std::string read_bytes(const std::string& path, std::size_t max_bytes) {
  const File file(std::fopen(path.c_str(), "rb"), std::fclose);
  if (!file) fail(path, "read this file");
  std::string content;
  std::array<char, 1 << 16> block{};
  while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
    content.append(block.data(), count);
    if (content.size() > max_bytes) {
      throw InputError(fmt::format("{}: the file is larger than the limit of {} MB", path, max_bytes >> 20U));
    }
  }
  if (std::ferror(file.get()) != 0) fail(path, "read this file");
  return content;
}

bool holds_exactly(const std::string& path, const std::string& content) {
  std::error_code error;
  return fs::file_size(path, error) == content.size() && read_bytes(path, content.size()) == content;
}

std::string file_stem(const Certificate& certificate) {
  constexpr std::size_t longest = 150;
  std::string stem = certificate.source ? fs::path(certificate.id).stem().string() : certificate.id;
  std::ranges::replace_if(
      stem, [](unsigned char byte) { return byte == '/' || byte < ' '; }, '_');
  return stem.substr(0, longest);
}

}  // namespace

std::string read_file(const std::string& path, std::size_t max_bytes) {
  const std::string bytes = read_bytes(path, max_bytes);
  const auto size = static_cast<std::int32_t>(bytes.size());
  std::int32_t mark = 0;
  UErrorCode status = U_ZERO_ERROR;
  const char* const marked = ucnv_detectUnicodeSignature(bytes.data(), size, &mark, &status);
  std::string text;
  return icu::UnicodeString(bytes.data() + mark, size - mark, marked != nullptr ? marked : "UTF-8").toUTF8String(text);
}

Certificate load_certificate(const std::string& path) {
  return parse_certificate(read_file(path, max_certificate_bytes), path);
}

void require_writable_folder(const std::string& folder) { const Draft probe(folder, ""); }

std::string save_certificate(const Certificate& certificate, const std::string& folder) {
  const std::string content = to_json(certificate);
  const Draft draft(folder, content);
  for (int copy = 1;; ++copy) {
    const std::string suffix = copy == 1 ? "" : "-" + std::to_string(copy);
    std::string path =
        fs::path(folder) / fmt::format("{}{}.{}.json", file_stem(certificate), suffix, to_string(certificate.kind));
    if (draft.publish(path) || holds_exactly(path, content)) return path;
  }
}

}  // namespace saddlecheck
