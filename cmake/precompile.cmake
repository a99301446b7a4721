# Much of a small file's compile time goes into the standard headers, so those are compiled once for each set of flags.
# Further arguments are more headers. Not fmt's: if it comes before Eigen, GCC cannot compile Eigen unoptimised.
function(precompile target)
  file(CONFIGURE OUTPUT ${target}.cpp CONTENT "")
  add_library(${target} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp)
  target_precompile_headers(${target} PRIVATE <algorithm> <chrono> <cmath> <functional> <map> <memory> <numeric> <optional>
                                              <set> <span> <string> <variant> <vector> ${ARGN})
endfunction()
