# What shortens a cold build.

# A library's sources need not wait until the libraries below it are built.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
# GCC then collects its garbage seldom, and takes up to 2 GB.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1000000>)
# In files this large, the default allows far more inlining than pays.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=10>)

# Compiles these sources as one file, so that they share the cost of their headers and templates. A name in an unnamed
# namespace must therefore differ from all others in its group.
function(compile_together target group)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${SADDLECHECK_UNITY} UNITY_BUILD_MODE GROUP
                                             UNITY_BUILD_CODE_AFTER_INCLUDE "#undef INSTANTIATE")
  if(SADDLECHECK_UNITY AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # GCC takes an included source file for a header, whose unnamed namespace other files might share.
    target_compile_options(${target} PRIVATE -Wno-subobject-linkage)
  endif()
  set_source_files_properties(${ARGN} PROPERTIES UNITY_GROUP ${group})
endfunction()

# Much of a small file's compile time goes into the standard headers, so those are compiled once for each set of flags.
# Further arguments are more headers. Not fmt's: if it comes before Eigen, GCC cannot compile Eigen unoptimised.
function(precompile target)
  file(CONFIGURE OUTPUT ${target}.cpp CONTENT "")
  add_library(${target} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp)
  target_precompile_headers(${target} PRIVATE <algorithm> <chrono> <cmath> <functional> <map> <memory> <numeric> <optional>
                                              <set> <span> <string> <variant> <vector> ${ARGN})
endfunction()

# For code that only reads options and writes text. A precompiled header would bring its own optimisation with it.
function(optimise_lightly target)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
  set_target_properties(${target} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
endfunction()
