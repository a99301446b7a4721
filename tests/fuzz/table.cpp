// libFuzzer target: any bytes give an `InputError`, or a game whose labels fit and whose solution checks.
#include "tests/fuzz/game_reader.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  saddlecheck::TableOptions options;
  if (size % 4 == 3) options = {size % 8 == 3 ? '.' : ',', size % 3 == 0, size % 5 < 3};
  saddlecheck::test::read_and_solve([&] { return saddlecheck::read_table(text, "fuzz.csv", options); });
  return 0;
}
