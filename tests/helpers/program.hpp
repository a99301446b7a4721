// Runs the built program as a user would, in a scratch folder.
#pragma once

#include <string>

#include "saddlecheck/claim/datum.hpp"

namespace saddlecheck::test {

// The root of the source tree.
std::string source_folder();

struct Outcome {
  int status;
  std::string out;
  std::string err;

  // A value of the JSON document on standard output, by JSON pointer: a string bare, anything else as JSON.
  std::string at(const std::string& pointer) const;
  int count(const std::string& pointer) const;
};

// A folder that is removed afterwards. It has a link `examples`, and its commands find `saddlecheck` and
// `kernel_verifier` on their PATH.
class Scratch {
 public:
  Scratch();
  ~Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;

  std::string path(const std::string& name) const { return folder_ + "/" + name; }
  void write(const std::string& name, const std::string& content) const;
  std::string read(const std::string& name) const;
  // A line of bash.
  Outcome run(const std::string& command) const;

 private:
  std::string folder_;
};

}  // namespace saddlecheck::test
