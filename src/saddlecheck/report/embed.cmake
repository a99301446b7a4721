# Writes the source file `output`, which defines embedded() from the files in `files`.
set(text "#include \"saddlecheck/report/templates.hpp\"\n\n")
string(APPEND text "std::string_view saddlecheck::embedded(const std::string& name) {\n"
       "  using namespace std::string_view_literals;\n  static const std::map<std::string, std::string_view> files{\n")
foreach(file IN LISTS files)
  file(READ ${file} bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  cmake_path(GET file FILENAME name)
  string(APPEND text "{\"${name}\", \"${bytes}\"sv},\n")
endforeach()
file(WRITE ${output} "${text}  };\n  return files.at(name);\n}\n")
