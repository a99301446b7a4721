cmake_minimum_required(VERSION 3.21)
project(saddlecheck VERSION 0.2.0 LANGUAGES CXX)

option(SADDLECHECK_PROGRAM "Build and install the program, and not the library alone" ${PROJECT_IS_TOP_LEVEL})
option(SADDLECHECK_TESTS "Build the tests and benchmarks" OFF)
option(SADDLECHECK_UNITY "Compile many sources as one file, which halves a cold build" ON)
option(SADDLECHECK_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# No fused multiply-add, so that the cases of a seed do not depend on what the compiler fuses.
add_compile_options(-Wall -Wextra -Wpedantic -ffp-contract=off -fno-math-errno)
# A switch that leaves a case out would give an operation or a class no meaning.
add_compile_options(-Werror=switch)
# A project that names no build type still wants its claims checked at full speed.
add_compile_options($<$<CONFIG:>:-O2>)
if(SADDLECHECK_WERROR)
  add_compile_options(-Werror)
endif()

find_package(Boost 1.74 REQUIRED)
# Eigen 5 would refuse a request for 3.4, and Eigen 3.4 one for a range.
find_package(Eigen3 REQUIRED NO_MODULE)
if(Eigen3_VERSION VERSION_LESS 3.4)
  message(FATAL_ERROR "Eigen 3.4 or later is needed, and ${Eigen3_VERSION} was found")
endif()
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pegtl REQUIRED)
find_package(xsimd REQUIRED)
if(NOT TARGET rapidcheck)
  find_package(rapidcheck REQUIRED)
endif()
find_package(Threads REQUIRED)
foreach(library gmp mpfr mpfi nlopt)
  find_library(${library}_library ${library} REQUIRED)
  find_path(${library}_folder ${library}.h REQUIRED)
  include_directories(SYSTEM ${${library}_folder})
endforeach()
find_package(Iconv REQUIRED)
include_directories(SYSTEM ${Iconv_INCLUDE_DIRS})

include(cmake/build_time.cmake)
precompile(saddlecheck_headers <boost/multiprecision/gmp.hpp>)
target_include_directories(saddlecheck_headers SYSTEM PRIVATE ${Boost_INCLUDE_DIRS})
# Its one long compilation comes first, so that the other cores have work meanwhile.
if(SADDLECHECK_PROGRAM)
  add_subdirectory(properties)
endif()
add_subdirectory(src/saddlecheck EXCLUDE_FROM_ALL)
include(cmake/library.cmake)
if(NOT SADDLECHECK_PROGRAM)
  return()
endif()

find_package(CLI11 REQUIRED)

add_executable(saddlecheck src/saddlecheck/cli/main.cpp)
target_link_libraries(saddlecheck PRIVATE saddlecheck_cli CLI11::CLI11)
optimise_lightly(saddlecheck)
# The program then starts sooner. See support/fmt_library.cpp.
target_link_options(saddlecheck PRIVATE "$<$<CXX_COMPILER_ID:GNU>:-static-libstdc++;-static-libgcc>")

include(cmake/notices.cmake)
if(SKBUILD)
  install(TARGETS saddlecheck DESTINATION saddlecheck/bin)
  install_notices(saddlecheck)
elseif(PROJECT_IS_TOP_LEVEL)
  include(cmake/install.cmake)
endif()

if(SADDLECHECK_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
