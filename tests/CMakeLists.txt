# These too must find the shared files, which are in ../share, or on Windows beside the programs.
if(NOT WIN32)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
endif()
add_compile_definitions(CATFISH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

if(CATFISH_BENCH AND NOT WIN32)
  add_subdirectory(bench)
endif()

# Optimising the tests themselves would take far longer than running them. With g++, -Og compiles
# about as quickly as -O0, but it sees uninitialised values that aren't there.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  add_compile_options(-Og -Wno-maybe-uninitialized)
elseif(NOT CATFISH_FUZZ)
  add_compile_options(-O0)
endif()

if(CATFISH_TESTS OR CATFISH_FUZZ)
  catfish_library(catfish_test_support support catfish_server_app catfish_client_io)
  add_subdirectory(fuzz)
endif()

if(CATFISH_TESTS)
  find_package(GTest REQUIRED)
  include(GoogleTest)

  # One test program from the tests under FOLDERS, but not those in the subfolders for other systems.
  # It is linked to the targets that follow.
  function(catfish_tests name folders)
    list(TRANSFORM folders APPEND "/*_test.cpp")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${folders})
    list(FILTER sources EXCLUDE REGEX "/(${other_systems})/")
    add_executable(${name} ${sources})
    target_link_libraries(${name} PRIVATE GTest::gtest_main GTest::gmock ${ARGN})
    catfish_windows_resources(${name} "Tests of Cat Fishing")
    if(NOT WIN32)
      gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600)
    endif()
  endfunction()

  catfish_tests(common_tests common catfish_deal_text catfish_record_json catfish_net)
  catfish_tests(server_tests server catfish_test_support)
  if(WIN32)
    add_dependencies(server_tests catfish-server)
  endif()
  catfish_tests(client_tests "client/core;client/io" catfish_test_support)
  catfish_tests(fuzz_target_tests fuzz catfish_server_fuzz_parts)
  catfish_tests(simulation_tests simulation catfish_test_support)
  file(GLOB simulation_parts CONFIGURE_DEPENDS simulation/*.cpp)
  target_sources(simulation_tests PRIVATE ${simulation_parts})
  # These run for far longer than they take to compile.
  target_compile_options(simulation_tests PRIVATE $<$<CONFIG:Release>:-O2>)
  target_compile_options(catfish_test_support PRIVATE $<$<CONFIG:Release>:-O2>)

  if(CATFISH_WINDOW)
    catfish_library(catfish_gui_test_support client/gui/support catfish_gui_app
                    catfish_gui_services catfish_test_support)
    catfish_tests(window_tests client/gui catfish_gui_test_support catfish_gui_desktop
                  catfish_gui_render)
    add_executable(catfish-screenshots screenshots/main.cpp)
    target_link_libraries(catfish-screenshots PRIVATE catfish_gui_test_support catfish_gui_platform)
  endif()
endif()

if(CATFISH_TESTS AND NOT WIN32)
  # The distribution's Python has the modules that apt installs; one on the PATH may not.
  find_program(CATFISH_PYTHON python3 HINTS /usr/bin REQUIRED)
  # One test that runs pytest with the arguments that follow.
  function(catfish_pytest name)
    add_test(NAME ${name} COMMAND "${CATFISH_PYTHON}" -B -m pytest -p no:cacheprovider -rs ${ARGN})
    set_tests_properties(${name} PROPERTIES
      ENVIRONMENT "CATFISH_BIN=${PROJECT_BINARY_DIR}/bin" TIMEOUT 900 COST 100
      SKIP_REGULAR_EXPRESSION "= [0-9]+ skipped in")
  endfunction()

  file(GLOB scripts CONFIGURE_DEPENDS end_to_end/test_*.py)
  if(NOT CATFISH_WINDOW)
    list(FILTER scripts EXCLUDE REGEX "/test_window[a-z_]*\\.py$")
  endif()
  foreach(script IN LISTS scripts)
    get_filename_component(name "${script}" NAME_WE)
    string(REPLACE test_ end_to_end. name ${name})
    catfish_pytest(${name} "${script}")
  endforeach()

  # They import client/web/generated, which the page's build fills.
  if(TARGET catfish_page_files)
    add_test(NAME page_unit_tests COMMAND npx --no-install vitest run
             WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/client/web")
  endif()

  if(CATFISH_BENCH AND CATFISH_WINDOW AND TARGET catfish_page_files)
    add_test(NAME benchmarks_run COMMAND "${CATFISH_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/bench/run.py" --quick)
    set_tests_properties(benchmarks_run PROPERTIES ENVIRONMENT "CATFISH_BIN=${PROJECT_BINARY_DIR}/bin" COST 50)
  endif()
endif()
