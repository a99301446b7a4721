// libFuzzer target: any bytes give an `InputError` or a program.
#include <cstdint>

#include "saddlecheck/language/compile/compile.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    saddlecheck::compile({"fuzz.claim", std::string(reinterpret_cast<const char*>(data), size)});
  } catch (const saddlecheck::InputError&) {
    return 0;
  }
  return 0;
}
