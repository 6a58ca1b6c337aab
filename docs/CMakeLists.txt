function(catfish_man_page name component)
  set(page "${CMAKE_CURRENT_SOURCE_DIR}/man/${name}.6")
  set(packed "${CMAKE_CURRENT_BINARY_DIR}/${name}.6.gz")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${page}")
  file(ARCHIVE_CREATE OUTPUT "${packed}" PATHS "${page}" FORMAT raw COMPRESSION GZip)
  install(FILES "${packed}" DESTINATION share/man/man6 COMPONENT ${component})
endfunction()

catfish_man_page(catfish-server server)
if(CATFISH_CLI)
  catfish_man_page(catfish-cli server)
endif()
if(CATFISH_WINDOW)
  catfish_man_page(catfish window)
  install(FILES ../LICENSE DESTINATION share/doc/catfish RENAME copyright COMPONENT window)
endif()

# The manual goes with the server, which every installation has.
set(manual share/doc/catfish-server)
install(FILES ../LICENSE DESTINATION ${manual} RENAME copyright COMPONENT server)
install(FILES ../README.md DESTINATION ${manual} COMPONENT server)
install(DIRECTORY ./ DESTINATION ${manual}/docs COMPONENT server
        PATTERN man EXCLUDE PATTERN CMakeLists.txt EXCLUDE PATTERN __pycache__ EXCLUDE)
