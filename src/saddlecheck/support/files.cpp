#include "saddlecheck/support/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <random>

#include "saddlecheck/support/encoding.hpp"
#include "saddlecheck/support/errors.hpp"

namespace saddlecheck {
namespace {

namespace fs = std::filesystem;
using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

[[noreturn]] void fail(const std::string& path, std::string_view action, int error = errno) {
  throw InputError(fmt::format("{}: cannot {}: {}", path, action, std::generic_category().message(error)));
}

// Each of these gives a file a name that must be free, and returns 0 or the error: EEXIST if the name is taken.

int name_by_link(const std::string& from, const std::string& to) {
  return link(from.c_str(), to.c_str()) == 0 ? 0 : errno;
}

// FAT has no hard links.
int name_by_exclusive_rename(const std::string& from, const std::string& to) {
#ifdef __APPLE__
  return renamex_np(from.c_str(), to.c_str(), RENAME_EXCL) == 0 ? 0 : errno;
#else
  return renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE) == 0 ? 0 : errno;
#endif
}

// Many mounted drives have only the rename that replaces. A hidden folder keeps other runs off the name meanwhile, and
// if a crash leaves it behind, the name merely counts as taken.
int name_under_lock(const std::string& from, const std::string& to) {
  const std::string lock = fs::path(to).replace_filename(".lock-" + fs::path(to).filename().string());
  if (mkdir(lock.c_str(), S_IRWXU) != 0) return errno;
  struct stat status {};
  int error = lstat(to.c_str(), &status) == 0 ? EEXIST : errno;
  if (error == ENOENT) error = std::rename(from.c_str(), to.c_str()) == 0 ? 0 : errno;
  rmdir(lock.c_str());
  return error;
}

// A complete file under a hidden name, removed when this goes.
class Draft {
 public:
  Draft(const std::string& folder, std::string_view content)
      : path_(fs::path(folder) / fmt::format(".draft-{}-{:x}", getpid(), std::random_device()())) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) fail(folder, "create this folder", error.value());
    File file(std::fopen(path_.c_str(), "wx"), std::fclose);
    if (!file) fail(folder, "write in this folder");
    // A mounted drive may have no fsync, and may report a failure only at the close.
    if (std::fwrite(content.data(), 1, content.size(), file.get()) != content.size() || std::fflush(file.get()) != 0 ||
        (fsync(fileno(file.get())) != 0 && errno != EINVAL && errno != ENOTSUP) || std::fclose(file.release()) != 0) {
      const int cause = errno;
      unlink(path_.c_str());
      fail(folder, "write in this folder", cause);
    }
  }
  ~Draft() { unlink(path_.c_str()); }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  const std::string& path() const { return path_; }

  // False if the name is taken. File systems disagree on the error for "not supported", so any other tries the next
  // way.
  bool publish(const std::string& path) const {
    int error = 0;
    for (const auto way : {name_by_link, name_by_exclusive_rename, name_under_lock}) {
      error = way(path_, path);
      if (error == 0 || error == EEXIST) return error == 0;
    }
    fail(path, "write this file", error);
  }

 private:
  std::unique_lock<std::mutex> saving_ = lock_saving();
  std::string path_;
};

std::string read_bytes(const std::string& path, std::size_t max_bytes) {
  const File file(path == "-" ? fdopen(dup(STDIN_FILENO), "rb") : std::fopen(path.c_str(), "rb"), std::fclose);
  if (!file) fail(path, "read this file");
  std::string content;
  std::array<char, BUFSIZ> block{};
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

}  // namespace

std::string read_file(const std::string& path, std::size_t max_bytes) { return to_utf8(read_bytes(path, max_bytes)); }

std::unique_lock<std::mutex> lock_saving() {
  static std::mutex mutex;
  return std::unique_lock(mutex);
}

void require_writable_folder(const std::string& folder) {
  const Draft probe(folder, "");
  const std::string named = probe.path() + "-named";
  if (probe.publish(named)) unlink(named.c_str());
}

std::string save_new_file(const std::string& folder, const std::string& stem, const std::string& ending,
                          const std::string& content) {
  const Draft draft(folder, content);
  for (int copy = 1;; ++copy) {
    std::string path = fs::path(folder) / (copy == 1 ? stem + ending : fmt::format("{}-{}{}", stem, copy, ending));
    if (draft.publish(path) || holds_exactly(path, content)) return path;
  }
}

}  // namespace saddlecheck
