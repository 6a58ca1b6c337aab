cmake_minimum_required(VERSION 3.22)
project(catfish VERSION 2.0.0 DESCRIPTION "Cat Fishing, a card game for a LAN" LANGUAGES CXX)

option(CATFISH_WINDOW "Build the SFML window" ON)
option(CATFISH_CLI "Build catfish-cli" ON)
option(CATFISH_PAGE "Build the page for browsers; needs `npm ci` in client/web first" ON)
set(CATFISH_WHY_NO_PAGE "it was built with CATFISH_PAGE=OFF" CACHE STRING
    "What a server without the page tells a browser")
set(CATFISH_PAGE_FROM "" CACHE PATH "A page that another build has made, for when this one can't run its tools")
option(CATFISH_TESTS "Build the tests" OFF)
option(CATFISH_BENCH "Build the benchmarks" OFF)
option(CATFISH_FUZZ "Link the fuzz targets with libFuzzer (clang only)" OFF)
option(CATFISH_WERROR "Treat compiler warnings as errors" OFF)
set(CATFISH_SANITIZE "" CACHE STRING "Sanitizers, as -fsanitize= takes them")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

if(CATFISH_SANITIZE)
  add_compile_options(-fsanitize=${CATFISH_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${CATFISH_SANITIZE})
endif()
if(CATFISH_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Boost 1.74 REQUIRED CONFIG)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(spdlog REQUIRED)
find_package(OpenSSL 3 REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(SQLiteCpp REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(qrcodegen REQUIRED IMPORTED_TARGET qrcodegencpp)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
# Protobuf 22 and later need their own package file; Debian 12 ships none.
find_package(Protobuf CONFIG QUIET)
if(NOT Protobuf_FOUND)
  find_package(Protobuf REQUIRED)
endif()
if(CMAKE_CROSSCOMPILING)
  find_program(CATFISH_PROTOC protoc REQUIRED)
  add_executable(protobuf::protoc IMPORTED)
  set_target_properties(protobuf::protoc PROPERTIES IMPORTED_LOCATION "${CATFISH_PROTOC}")
endif()

# What every target of ours shares: includes from the root, the version and the warnings.
add_library(catfish_options INTERFACE)
target_include_directories(catfish_options INTERFACE "${PROJECT_SOURCE_DIR}")
target_compile_definitions(catfish_options INTERFACE CATFISH_VERSION="${PROJECT_VERSION}")
target_compile_options(catfish_options INTERFACE
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wold-style-cast
  -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wformat=2
  # Designated initialisers leave fields at their defaults on purpose.
  -Wno-missing-field-initializers
  $<$<BOOL:${CATFISH_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # It sees an impossible overlap in "text" + std::string (GCC bug 105329).
  target_compile_options(catfish_options INTERFACE -Wno-restrict)
endif()

# The shared folder is where os::shared_folder() looks for it, in a build as in an installation.
if(WIN32)
  set(catfish_shared_folder "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/share")
  set(other_systems "posix|linux|x11")
  target_compile_definitions(catfish_options INTERFACE _WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN NOMINMAX UNICODE)
  target_compile_options(catfish_options INTERFACE -Wa,-mbig-obj)
  target_link_options(catfish_options INTERFACE -Wl,--gc-sections)
else()
  set(catfish_shared_folder "${PROJECT_BINARY_DIR}/share")
  set(other_systems windows)
endif()

# A library of every source under FOLDER, which may be a list, but main.cpp and those in the
# subfolders for other systems. It is linked to the targets that follow. EXCEPT names a source or a
# subfolder of FOLDER that is built elsewhere.
function(catfish_library name folder)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" EXCEPT "")
  list(TRANSFORM folder APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${patterns})
  list(FILTER sources EXCLUDE REGEX "(^|/)(main\\.cpp$|(${other_systems})/)")
  if(arg_EXCEPT)
    list(FILTER sources EXCLUDE REGEX "^${folder}/${arg_EXCEPT}[^/]*$")
  endif()
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC catfish_options ${arg_UNPARSED_ARGUMENTS})
endfunction()

include(packaging/windows/resources.cmake)

add_subdirectory(proto)
add_subdirectory(common)
add_subdirectory(server)
add_subdirectory(client)
add_subdirectory(docs)
add_subdirectory(packaging)
if(CATFISH_TESTS OR CATFISH_BENCH OR CATFISH_FUZZ)
  enable_testing()
  add_subdirectory(tests)
endif()
