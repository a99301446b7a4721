# Installs our licence, and the notices of the libraries that the program includes, as a Debian system records them.
function(install_notices folder)
  set(packages libgmp-dev libmpfr-dev libmpfi-dev libnlopt-dev libfmt-dev libeigen3-dev libboost-dev
               libkainjow-mustache-dev libcli11-dev librapidcheck-dev nlohmann-json3-dev tao-pegtl-dev libxsimd-dev
               libjs-katex libstdc++6)
  install(FILES LICENSE NOTICES.md DESTINATION ${folder})
  install(FILES src/saddlecheck/report/templates/notices.txt DESTINATION ${folder}/notices RENAME katex-and-fonts.txt)
  foreach(package IN LISTS packages)
    file(REAL_PATH /usr/share/doc/${package}/copyright copyright)
    install(FILES ${copyright} DESTINATION ${folder}/notices RENAME ${package}.txt OPTIONAL)
  endforeach()
  # The LGPL 3 is a list of additions to the GPL 3, so it needs that text too.
  foreach(licence LGPL-2.1 LGPL-3 GPL-3 MPL-2.0)
    install(FILES /usr/share/common-licenses/${licence} DESTINATION ${folder}/notices OPTIONAL)
  endforeach()
  execute_process(COMMAND dpkg-query --show ${packages} OUTPUT_FILE ${PROJECT_BINARY_DIR}/versions.txt ERROR_QUIET)
  install(FILES ${PROJECT_BINARY_DIR}/versions.txt DESTINATION ${folder}/notices)
endfunction()
