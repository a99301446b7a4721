# The templates, and KaTeX with the fonts that the formulas use, are built into the program.
find_path(mustache_folder kainjow/mustache.hpp REQUIRED)
find_path(katex_folder katex.min.js PATHS /usr/share/javascript/katex REQUIRED)
target_include_directories(saddlecheck_report SYSTEM PRIVATE ${mustache_folder})

file(GLOB templates CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/templates/*)
set(katex_files ${katex_folder}/katex.min.js ${katex_folder}/katex.min.css)
foreach(font Main-Regular Main-Italic Math-Italic Size1-Regular Size2-Regular)
  list(APPEND katex_files ${katex_folder}/fonts/KaTeX_${font}.woff2)
endforeach()

set(embedded ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
add_custom_command(
  OUTPUT ${embedded}
  COMMAND ${CMAKE_COMMAND} "-Dfiles=${templates};${katex_files}" -Doutput=${embedded} -P
          ${CMAKE_CURRENT_LIST_DIR}/embed.cmake
  DEPENDS ${templates} ${katex_files} ${CMAKE_CURRENT_LIST_DIR}/embed.cmake
  VERBATIM)
set_source_files_properties(${embedded} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
target_sources(saddlecheck_report PRIVATE ${embedded})
