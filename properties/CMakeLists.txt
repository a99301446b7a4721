# The proof notes are compiled in, so the program needs no file from the checkout.
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/proofs_notes/*/*.md)
set(embedded ${CMAKE_CURRENT_BINARY_DIR}/proof_pages.cpp)
add_custom_command(
  OUTPUT ${embedded}
  COMMAND ${CMAKE_COMMAND} "-Dpages=${pages}" -Doutput=${embedded} -P ${CMAKE_CURRENT_SOURCE_DIR}/embed_pages.cmake
  DEPENDS ${pages} embed_pages.cmake
  COMMENT "Embedding the proof notes"
  VERBATIM)

# So are the claim files of the theorems, and their proofs.
file(GLOB theorem_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/proofs_notes/*/claims/*.claim
     ${PROJECT_SOURCE_DIR}/proofs_notes/*/proofs/*.json)
set(theorems ${CMAKE_CURRENT_BINARY_DIR}/theorem_files.cpp)
add_custom_command(
  OUTPUT ${theorems}
  COMMAND ${CMAKE_COMMAND} "-Dfiles=${theorem_files}" -Doutput=${theorems} -P
          ${CMAKE_CURRENT_SOURCE_DIR}/embed_theorems.cmake
  DEPENDS ${theorem_files} embed_theorems.cmake
  COMMENT "Embedding the claim files and their proofs"
  VERBATIM)
list(APPEND embedded ${theorems})

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(saddlecheck_properties STATIC ${sources} ${embedded})
compile_together(saddlecheck_properties properties ${sources})
# The tests put edited copies in the place of these, so the statements must not inline them.
file(GLOB support support/*.cpp)
compile_together(saddlecheck_properties support ${support})
target_precompile_headers(saddlecheck_properties REUSE_FROM saddlecheck_headers)
target_include_directories(saddlecheck_properties PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(saddlecheck_properties PUBLIC saddlecheck_tools PRIVATE fmt::fmt)
set_source_files_properties(${embedded} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
