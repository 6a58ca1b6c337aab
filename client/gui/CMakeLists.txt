find_package(Boost 1.74 REQUIRED CONFIG COMPONENTS locale)
find_package(Gettext REQUIRED)
pkg_check_modules(pango REQUIRED IMPORTED_TARGET pangocairo>=1.44)
if(WIN32)
  # pkg-config gives these as paths, which CMake puts too early among the linker's arguments.
  target_link_libraries(PkgConfig::pango INTERFACE dwrite msimg32)
endif()
set(chosen_sfml "${SFML_DIR}")
find_package(SFML 3 QUIET COMPONENTS Graphics Audio)
if(SFML_FOUND)
  set(sfml SFML::Graphics SFML::Audio)
else()
  # The search for version 3 has wiped a folder that the user chose.
  set(SFML_DIR "${chosen_sfml}" CACHE PATH "The folder of SFMLConfig.cmake" FORCE)
  pkg_check_modules(openal REQUIRED IMPORTED_TARGET openal)
  if(WIN32)
    # Debian's SFML, when static, uses OpenAL by these three names, and defines none of them.
    add_library(OpenAL INTERFACE IMPORTED)
    add_library(OpenAL::OpenAL ALIAS PkgConfig::openal)
    set(OpenAL_LIB PkgConfig::openal)
  endif()
  find_package(SFML 2.5 REQUIRED COMPONENTS graphics audio)
  set(sfml sfml-graphics sfml-audio PkgConfig::openal)
endif()

# The catalogue lies where an installation has it, relative to the programs.
set(catalogue_folder locale/zh_CN/LC_MESSAGES)
set(catalogue "${catfish_shared_folder}/${catalogue_folder}/cat-fishing.mo")
add_custom_command(OUTPUT "${catalogue}"
  COMMAND ${CMAKE_COMMAND} -E make_directory "${catfish_shared_folder}/${catalogue_folder}"
  COMMAND ${GETTEXT_MSGFMT_EXECUTABLE} -o "${catalogue}" "${CMAKE_CURRENT_SOURCE_DIR}/po/zh_CN.po"
  DEPENDS po/zh_CN.po VERBATIM)
add_custom_target(catfish_catalogue DEPENDS "${catalogue}")

# None of these needs a display; only platform/ does.
catfish_library(catfish_gui_base base catfish_os Boost::locale fmt::fmt)
target_link_libraries(catfish_gui_base PRIVATE PkgConfig::pango)
catfish_library(catfish_gui_desktop desktop catfish_gui_base)
catfish_library(catfish_gui_render render catfish_gui_base PkgConfig::pango)
catfish_library(catfish_gui_widgets widgets catfish_gui_base)
target_link_libraries(catfish_gui_widgets PRIVATE PkgConfig::qrcodegen)
catfish_library(catfish_gui_animation animation catfish_gui_art)
catfish_library(catfish_gui_screens screens catfish_gui_widgets catfish_gui_animation
                catfish_gui_sound catfish_client_core catfish_net catfish_deal_text)

# The features share most of their headers, so they compile much faster as one target.
# test_sources.py checks which of them may include which.
catfish_library(catfish_gui_app "connect;arena;match;lobby;replay;host;app" catfish_gui_screens)
catfish_library(catfish_gui_services services catfish_gui_base catfish_client_io catfish_flags)
add_dependencies(catfish_gui_base catfish_catalogue)

# A target of its own, because in a unity build the system's macros must not reach the other files.
if(WIN32)
  set(system windows)
  set(system_libraries comctl32 imm32 opengl32 winmm)
  # SFML spells it with capitals, which a linker on Linux does not find.
  set_target_properties(OpenGL PROPERTIES INTERFACE_LINK_LIBRARIES opengl32)
  include("${PROJECT_SOURCE_DIR}/packaging/windows/fonts.cmake")
else()
  find_package(X11 REQUIRED COMPONENTS Xrandr Xss)
  find_package(OpenGL REQUIRED COMPONENTS GLX)
  set(system x11)
  set(system_libraries X11::X11 X11::Xrandr X11::Xss OpenGL::GLX)
endif()
catfish_library(catfish_gui_native platform/${system} catfish_gui_desktop catfish_power ${sfml}
                ${system_libraries})
catfish_library(catfish_gui_platform platform catfish_gui_app catfish_gui_render catfish_gui_native
                EXCEPT ${system}/)

add_executable(catfish main.cpp)
target_link_libraries(catfish PRIVATE catfish_gui_platform catfish_gui_services)
if(WIN32)
  set_target_properties(catfish PROPERTIES OUTPUT_NAME cat-fishing WIN32_EXECUTABLE ON)
endif()
catfish_windows_resources(catfish "Cat Fishing")

install(TARGETS catfish COMPONENT window)
install(FILES "${catalogue}" DESTINATION share/${catalogue_folder} COMPONENT window)
