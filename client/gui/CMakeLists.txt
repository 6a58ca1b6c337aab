find_package(Boost 1.74 REQUIRED CONFIG COMPONENTS locale)
find_package(Gettext REQUIRED)
pkg_check_modules(cairo REQUIRED IMPORTED_TARGET cairo)

# The catalogue lies where an installation has it, relative to the programs.
set(catalogue_folder "${PROJECT_BINARY_DIR}/share/locale/zh_CN/LC_MESSAGES")
file(GLOB po_files CONFIGURE_DEPENDS po/*.zh_CN.po)
find_program(GETTEXT_MSGCAT_EXECUTABLE msgcat REQUIRED)
add_custom_command(OUTPUT "${catalogue_folder}/catfish.mo" zh_CN.po
  COMMAND ${CMAKE_COMMAND} -E make_directory "${catalogue_folder}"
  COMMAND ${GETTEXT_MSGCAT_EXECUTABLE} --use-first --force-po -o zh_CN.po ${po_files}
  COMMAND ${GETTEXT_MSGFMT_EXECUTABLE} -o "${catalogue_folder}/catfish.mo" zh_CN.po
  DEPENDS ${po_files} VERBATIM)
add_custom_target(catfish_catalogue DEPENDS "${catalogue_folder}/catfish.mo")

# All of the window that needs no display: everything but platform/.
file(GLOB_RECURSE gui_sources CONFIGURE_DEPENDS
  animation/*.cpp app/*.cpp art/*.cpp base/*.cpp screens/*.cpp sound/*.cpp widgets/*.cpp)
add_library(catfish_gui STATIC ${gui_sources})
target_link_libraries(catfish_gui
  PUBLIC catfish_options catfish_game catfish_os
  PRIVATE Boost::locale fmt::fmt PkgConfig::cairo)
add_dependencies(catfish_gui catfish_catalogue)
