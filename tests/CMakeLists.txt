find_package(GTest REQUIRED)
find_package(benchmark REQUIRED)
include(GoogleTest)
# The tests link a hundred programs.
if(NOT CMAKE_INTERPROCEDURAL_OPTIMIZATION)
  add_link_options(-fuse-ld=mold)
endif()

# Debian's packages of NumPy and pytest are for its own Python.
find_program(python python3 HINTS /usr/bin REQUIRED)

precompile(test_headers <filesystem> <random> <gmock/gmock.h> <saddlecheck/engine/run/runner.hpp>
           <saddlecheck/language/claim_file.hpp>)
target_include_directories(test_headers PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_options(test_headers PRIVATE -O0)
target_link_libraries(test_headers PRIVATE GTest::gmock)

# The layer `language` brings the rest of the kernel with it, and nothing else.
add_executable(kernel_verifier kernel_verifier/main.cpp)
target_link_libraries(kernel_verifier PRIVATE saddlecheck_language)

file(GLOB helpers CONFIGURE_DEPENDS helpers/*.cpp)
add_library(test_helpers STATIC ${helpers})
target_link_libraries(test_helpers PUBLIC saddlecheck_cli saddlecheck_library GTest::gmock_main rapidcheck
                                          rapidcheck_gtest fmt::fmt nlohmann_json::nlohmann_json)
target_compile_definitions(test_helpers PRIVATE SADDLECHECK_PROGRAM="$<TARGET_FILE:saddlecheck>"
                                                SADDLECHECK_KERNEL_VERIFIER="$<TARGET_FILE:kernel_verifier>"
                                                SADDLECHECK_PYTHON="${python}"
                                                SADDLECHECK_SOURCE="${PROJECT_SOURCE_DIR}")
target_compile_options(test_helpers PRIVATE -O0)
target_precompile_headers(test_helpers REUSE_FROM test_headers)

# The linker keeps the first copy that it meets of an inline function or a template. The product's objects go first, so
# that a test runs the optimised code that users get, and not its own unoptimised copy.
set(product_layers ${library_layers} tools report properties cli)
list(TRANSFORM product_layers REPLACE "(.+)" "$<TARGET_OBJECTS:saddlecheck_\\1>" OUTPUT_VARIABLE product_objects)

# One program for each top folder of *_test.cpp files. They spend their time in the product, so they are not optimised.
file(GLOB_RECURSE test_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
foreach(file IN LISTS test_files)
  string(REGEX REPLACE "/.*" "" folder ${file})
  if(NOT TARGET ${folder}_tests)
    add_executable(${folder}_tests ${product_objects})
    target_link_libraries(${folder}_tests PRIVATE test_helpers)
    target_compile_options(${folder}_tests PRIVATE -O0)
    target_precompile_headers(${folder}_tests REUSE_FROM test_headers)
    # The tests run these programs, but can be compiled before them.
    set_target_properties(${folder}_tests PROPERTIES LINK_DEPENDS "$<TARGET_FILE:saddlecheck>;$<TARGET_FILE:kernel_verifier>")
    gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
                         PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
  endif()
  target_sources(${folder}_tests PRIVATE ${file})
  compile_together(${folder}_tests ${folder} ${file})
endforeach()

target_sources(campaign_tests PRIVATE campaign/programs.cpp campaign/rewrites.cpp campaign/syntax_text.cpp)

file(GLOB benchmark_files CONFIGURE_DEPENDS benchmarks/*.cpp)
add_executable(benchmarks ${benchmark_files})
target_link_libraries(benchmarks PRIVATE saddlecheck_cli benchmark::benchmark_main)

file(GLOB python_tests CONFIGURE_DEPENDS python/test_*.py)
foreach(file IN LISTS python_tests)
  cmake_path(GET file STEM name)
  add_test(NAME Python.${name} COMMAND ${python} -B -m pytest --quiet -p no:cacheprovider ${file})
  set_tests_properties(Python.${name} PROPERTIES ENVIRONMENT
                       "PYTHONPATH=${PROJECT_SOURCE_DIR}/python;SADDLECHECK_PROGRAM=$<TARGET_FILE:saddlecheck>")
endforeach()

# A transcript is a list of commands with their whole output, in the format of cram.
find_program(cram NAMES cram3 cram REQUIRED)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/bin)
file(CREATE_LINK ${python} ${CMAKE_CURRENT_BINARY_DIR}/bin/python3 SYMBOLIC)
set(path ${PROJECT_BINARY_DIR}:${CMAKE_CURRENT_BINARY_DIR}/bin:$ENV{PATH})
file(GLOB_RECURSE transcripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.t)
foreach(file IN LISTS transcripts)
  add_test(NAME Transcript.${file} COMMAND ${cram} --shell=bash ${CMAKE_CURRENT_SOURCE_DIR}/${file})
  set_tests_properties(Transcript.${file} PROPERTIES ENVIRONMENT
                       "PATH=${path};SOURCE=${PROJECT_SOURCE_DIR};SADDLECHECK_PROGRESS=0")
endforeach()

add_subdirectory(planted)
add_subdirectory(${PROJECT_SOURCE_DIR}/examples/cpp example)

# libFuzzer targets. scripts/fuzz links and runs them; other builds only compile them.
file(GLOB fuzz_files CONFIGURE_DEPENDS fuzz/*.cpp)
foreach(file IN LISTS fuzz_files)
  cmake_path(GET file STEM name)
  if(CMAKE_CXX_FLAGS_RELEASE MATCHES "fuzzer-no-link")
    add_executable(fuzz_${name} ${file})
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz_${name} OBJECT ${file})
  endif()
  target_include_directories(fuzz_${name} PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(fuzz_${name} PRIVATE saddlecheck_engine saddlecheck_tools)
endforeach()

# Two definitions of one name are undefined behaviour that no linker reports. Here every header meets every other.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/*.hpp ${PROJECT_SOURCE_DIR}/properties/*.hpp)
list(TRANSFORM headers REPLACE "(.+)" "#include \"\\1\"\n")
list(JOIN headers "" includes)
file(CONFIGURE OUTPUT all_headers.cpp CONTENT "${includes}")
add_library(all_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/all_headers.cpp)
target_link_libraries(all_headers PRIVATE test_helpers)
target_compile_options(all_headers PRIVATE -O0)
