# Makes the man page NAME from the help of the program TARGET. A cross build can't run its programs.
function(catfish_man_page name target component)
  if(CMAKE_CROSSCOMPILING)
    return()
  endif()
  set(page "${CMAKE_CURRENT_BINARY_DIR}/${name}.6.gz")
  set(tools "${PROJECT_SOURCE_DIR}/packaging")
  add_custom_command(OUTPUT "${page}"
    COMMAND "${tools}/make-man-page" $<TARGET_FILE:${target}> ${name} ${PROJECT_VERSION} "${page}"
    DEPENDS ${target} "${tools}/make-man-page" "${tools}/man-page.awk" VERBATIM)
  add_custom_target(${name}-man-page ALL DEPENDS "${page}")
  install(FILES "${page}" DESTINATION share/man/man6 COMPONENT ${component})
endfunction()

catfish_man_page(catfish-server catfish-server server)
if(CATFISH_CLI)
  catfish_man_page(catfish-cli catfish-cli server)
endif()
if(CATFISH_WINDOW)
  catfish_man_page(cat-fishing catfish window)
  install(FILES ../LICENSE DESTINATION share/doc/cat-fishing RENAME copyright COMPONENT window)
endif()

# The manual goes with the server, which every installation has.
set(manual share/doc/catfish-server)
install(FILES ../LICENSE DESTINATION ${manual} RENAME copyright COMPONENT server)
install(FILES ../README.md ../CHANGELOG.md DESTINATION ${manual} COMPONENT server)
install(DIRECTORY ./ DESTINATION ${manual}/docs COMPONENT server
        PATTERN CMakeLists.txt EXCLUDE PATTERN __pycache__ EXCLUDE)
