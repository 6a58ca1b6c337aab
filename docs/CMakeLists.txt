function(catfish_man_page name component)
  set(page "${CMAKE_CURRENT_SOURCE_DIR}/man/${name}.6")
  set(packed "${CMAKE_CURRENT_BINARY_DIR}/${name}.6.gz")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${page}")
  # Debian asks for the best compression and no timestamp, which CMake's own gzip can't give.
  execute_process(COMMAND gzip -9n INPUT_FILE "${page}" OUTPUT_FILE "${packed}"
                  COMMAND_ERROR_IS_FATAL ANY)
  install(FILES "${packed}" DESTINATION share/man/man6 COMPONENT ${component})
endfunction()

catfish_man_page(catfish-server server)
if(CATFISH_CLI)
  catfish_man_page(catfish-cli server)
endif()
if(CATFISH_WINDOW)
  catfish_man_page(cat-fishing window)
  install(FILES ../LICENSE DESTINATION share/doc/cat-fishing RENAME copyright COMPONENT window)
endif()

# The manual goes with the server, which every installation has.
set(manual share/doc/catfish-server)
install(FILES ../LICENSE DESTINATION ${manual} RENAME copyright COMPONENT server)
install(FILES ../README.md ../CHANGELOG.md DESTINATION ${manual} COMPONENT server)
install(DIRECTORY ./ DESTINATION ${manual}/docs COMPONENT server
        PATTERN man EXCLUDE PATTERN CMakeLists.txt EXCLUDE PATTERN __pycache__ EXCLUDE)
