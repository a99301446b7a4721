#include "tests/helpers/program.hpp"

#include <sys/wait.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>

#include "saddlecheck/claim/certificate_file.hpp"
#include "saddlecheck/support/files.hpp"

namespace saddlecheck::test {

namespace fs = std::filesystem;
using nlohmann::json;

std::string source_folder() { return SADDLECHECK_SOURCE; }

std::string Outcome::at(const std::string& pointer) const {
  const json value = json::parse(out).at(json::json_pointer(pointer));
  return value.is_string() ? value.get<std::string>() : value.dump();
}

int Outcome::count(const std::string& pointer) const { return static_cast<int>(json::parse(at(pointer)).size()); }

Scratch::Scratch() : folder_(fs::temp_directory_path() / "saddlecheck-test-XXXXXX") {
  if (mkdtemp(folder_.data()) == nullptr) throw std::runtime_error("cannot make a scratch folder");
  fs::create_directory(path(".bin"));
  fs::create_symlink(SADDLECHECK_PROGRAM, path(".bin/saddlecheck"));
  fs::create_symlink(SADDLECHECK_KERNEL_VERIFIER, path(".bin/kernel_verifier"));
  fs::create_symlink(SADDLECHECK_PYTHON, path(".bin/python3"));
  fs::create_directory_symlink(source_folder() + "/examples", path("examples"));
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

void Scratch::write(const std::string& name, const std::string& content) const {
  std::ofstream(path(name), std::ios::binary) << content;
}

std::string Scratch::read(const std::string& name) const { return read_file(path(name), max_certificate_bytes); }

Outcome Scratch::run(const std::string& command) const {
  write(
      ".command",
      "cd \"$(dirname \"$0\")\"; PATH=$PWD/.bin:$PATH; export SADDLECHECK_PROGRESS=0; exec >.out 2>.err </dev/null\n" +
          command + "\n");
  const int status = std::system(("bash '" + path(".command") + "'").c_str());
  return {WEXITSTATUS(status), read(".out"), read(".err")};
}

}  // namespace saddlecheck::test
