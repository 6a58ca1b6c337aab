if(CATFISH_TESTS)
  find_package(GTest REQUIRED)
  include(GoogleTest)

  # One test program from every source under FOLDER, linked to the targets that follow.
  function(catfish_tests name folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    add_executable(${name} ${sources})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
    target_compile_definitions(${name} PRIVATE CATFISH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_link_libraries(${name} PRIVATE GTest::gtest_main GTest::gmock ${ARGN})
    gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 300)
  endfunction()

  catfish_tests(game_tests common/game catfish_game)
  catfish_tests(text_tests common/text catfish_text)
  catfish_tests(typed_tests common/typed catfish_typed)
endif()
