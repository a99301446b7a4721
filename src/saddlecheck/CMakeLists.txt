# Each folder is a library of all its source files, and may use only the layers that it names. It is compiled as one
# file, but for the large subfolders named in APART, each of which is compiled as another.
function(saddlecheck_layer name)
  cmake_parse_arguments(layer "" "" "ABOVE;USES;APART" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/(main|lane_kernels)\\.cpp$")
  list(TRANSFORM layer_ABOVE PREPEND saddlecheck_)
  add_library(saddlecheck_${name} STATIC ${sources})
  target_link_libraries(saddlecheck_${name} PUBLIC ${layer_ABOVE} PRIVATE ${layer_USES})
  compile_together(saddlecheck_${name} ${name} ${sources})
  foreach(folder IN LISTS layer_APART)
    file(GLOB_RECURSE part ${name}/${folder}/*.cpp)
    compile_together(saddlecheck_${name} ${folder} ${part})
  endforeach()
  target_precompile_headers(saddlecheck_${name} REUSE_FROM saddlecheck_headers)
endfunction()

# The kernel.
saddlecheck_layer(support USES fmt::fmt Threads::Threads ${Iconv_LIBRARIES})
target_include_directories(saddlecheck_support PUBLIC ${PROJECT_SOURCE_DIR}/src)
saddlecheck_layer(number ABOVE support USES ${mpfi_library} ${mpfr_library} ${gmp_library})
target_link_libraries(saddlecheck_number PUBLIC Boost::headers Eigen3::Eigen)
saddlecheck_layer(problem ABOVE number)
saddlecheck_layer(claim ABOVE problem APART classes formal oracle USES fmt::fmt nlohmann_json::nlohmann_json)
saddlecheck_layer(language ABOVE claim APART compile USES fmt::fmt nlohmann_json::nlohmann_json taocpp::pegtl)

saddlecheck_layer(algorithm ABOVE problem)
saddlecheck_layer(analysis ABOVE algorithm)
saddlecheck_layer(generate ABOVE language analysis USES rapidcheck)
saddlecheck_layer(external ABOVE generate USES fmt::fmt)
saddlecheck_layer(sdp ABOVE number USES ${mpfr_library} ${gmp_library})
saddlecheck_layer(engine ABOVE generate sdp APART find prove
                  USES fmt::fmt rapidcheck ${mpfr_library} ${gmp_library} ${nlopt_library})
saddlecheck_layer(tools ABOVE language analysis APART game USES fmt::fmt)
saddlecheck_layer(report ABOVE engine tools USES fmt::fmt nlohmann_json::nlohmann_json)
if(SADDLECHECK_PROGRAM)
  include(report/assets.cmake)
endif()
saddlecheck_layer(cli ABOVE report external properties USES fmt::fmt)
optimise_lightly(saddlecheck_report)
optimise_lightly(saddlecheck_cli)

# The loops over a batch are compiled once for each instruction set, and the program picks one when it starts.
function(lane_kernels name)
  add_library(saddlecheck_${name}_lanes OBJECT number/lane_kernels.cpp)
  target_include_directories(saddlecheck_${name}_lanes PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(saddlecheck_${name}_lanes PRIVATE xsimd)
  target_compile_definitions(saddlecheck_${name}_lanes PRIVATE SADDLECHECK_LANE_KERNELS=${name}_lane_kernels)
  target_compile_options(saddlecheck_${name}_lanes PRIVATE -O2 ${ARGN})
  target_sources(saddlecheck_number PRIVATE $<TARGET_OBJECTS:saddlecheck_${name}_lanes>)
  set(lane_objects ${lane_objects} $<TARGET_OBJECTS:saddlecheck_${name}_lanes> PARENT_SCOPE)
endfunction()
lane_kernels(baseline)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  lane_kernels(avx2 -mavx2 -mfma)
  # GCC 12 warns about its own AVX-512 header, which leaves unused registers undefined on purpose.
  lane_kernels(avx512 -mavx512f -mavx512cd -mavx512dq -mavx512bw -mfma
                "$<$<CXX_COMPILER_ID:GNU>:-Wno-uninitialized;-Wno-maybe-uninitialized>")
endif()
set(lane_objects ${lane_objects} PARENT_SCOPE)

# The solver's kernels only propose, so they may fuse and vectorise.
set_source_files_properties(sdp/kernels.cpp PROPERTIES COMPILE_OPTIONS "-O3;-ffp-contract=fast")
# Double-double arithmetic needs each rounding where it is written.
set_source_files_properties(sdp/double_double.cpp PROPERTIES COMPILE_OPTIONS -O3)
set_source_files_properties(sdp/kernels.cpp sdp/double_double.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
# It sets a macro that must come before fmt's header.
set_source_files_properties(support/fmt_library.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# A new version recompiles this file alone.
set_source_files_properties(support/version.cpp PROPERTIES COMPILE_DEFINITIONS SADDLECHECK_VERSION="${PROJECT_VERSION}")
# The tests' own verifier puts others in the place of these functions.
set_source_files_properties(number/short_functions.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# The verifier needs these from their folder, and must link none of the generators beside them.
set_source_files_properties(claim/classes/formula_text.cpp claim/classes/numbers.cpp claim/classes/sets.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
