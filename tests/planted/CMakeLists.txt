# Bugs planted in the library's real source, one at a time. Each gets a program of its own, in which the edited file
# takes the place of the original, and a test that the catalogue refutes the named statement.
# The original may share an object file with the rest of its folder. The first definition wins.
add_link_options(LINKER:--allow-multiple-definition)
precompile(planted_headers)
target_compile_options(planted_headers PRIVATE -O0)
add_library(planted_main OBJECT main.cpp)
target_link_libraries(planted_main PUBLIC saddlecheck_engine saddlecheck_properties)

# Further arguments are pairs of a text in the file and what takes its place.
function(edit_source output file)
  add_custom_command(OUTPUT ${output} VERBATIM DEPENDS plant.py ${PROJECT_SOURCE_DIR}/${file}
                     COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/plant.py ${PROJECT_SOURCE_DIR}/${file} ${output} ${ARGN})
endfunction()

# A further argument names the check that must fail.
function(plant_bug name file right wrong caught_by)
  edit_source(${name}.cpp ${file} "${right}" "${wrong}")
  add_executable(planted_${name} ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  target_compile_options(planted_${name} PRIVATE -w -O0)
  target_precompile_headers(planted_${name} REUSE_FROM planted_headers)
  target_link_libraries(planted_${name} PRIVATE planted_main fmt::fmt)
  set_target_properties(planted_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  add_test(NAME PlantedBug.${name} COMMAND planted_${name} ${caught_by} ${ARGN})
endfunction()

file(GLOB lists CONFIGURE_DEPENDS *.cmake)
foreach(list IN LISTS lists)
  include(${list})
endforeach()
