# saddlecheck::saddlecheck, the one target that other projects link: the layers up to the engine, and testing/.
set(library_layers support number problem claim language algorithm analysis generate external sdp engine)
list(TRANSFORM library_layers REPLACE "(.+)" "$<TARGET_OBJECTS:saddlecheck_\\1>" OUTPUT_VARIABLE objects)
file(GLOB testing_sources CONFIGURE_DEPENDS src/saddlecheck/testing/*.cpp)
# A failed test prints its result as the program does.
set(text_sources terminal proof_text claim_wording class_wording failure passage)
list(TRANSFORM text_sources REPLACE "(.+)" "src/saddlecheck/report/\\1.cpp")
add_library(saddlecheck_result_text OBJECT ${text_sources})
target_link_libraries(saddlecheck_result_text PRIVATE saddlecheck_support fmt::fmt)
compile_together(saddlecheck_result_text report ${text_sources})
optimise_lightly(saddlecheck_result_text)

add_library(saddlecheck_library STATIC ${objects} ${lane_objects} $<TARGET_OBJECTS:saddlecheck_result_text>
                                       ${testing_sources})
compile_together(saddlecheck_library testing ${testing_sources})
add_library(saddlecheck::saddlecheck ALIAS saddlecheck_library)
set_target_properties(saddlecheck_library PROPERTIES OUTPUT_NAME saddlecheck EXPORT_NAME saddlecheck)
target_compile_features(saddlecheck_library INTERFACE cxx_std_20)
target_link_libraries(saddlecheck_library PRIVATE rapidcheck fmt::fmt ${nlopt_library} ${mpfi_library}
                                                  ${mpfr_library} ${gmp_library} ${Iconv_LIBRARIES} Threads::Threads)

# Another project's warning flags should not apply to our headers.
if(NOT PROJECT_IS_TOP_LEVEL)
  set(as_system SYSTEM)
endif()
target_include_directories(saddlecheck_library ${as_system} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
