catfish_library(catfish_server_fuzz_parts server catfish_test_support)

# With CATFISH_FUZZ each NAME_fuzz.cpp is a libFuzzer program. Without, it replays inputs/NAME.
file(GLOB targets CONFIGURE_DEPENDS *_fuzz.cpp)
foreach(source IN LISTS targets)
  get_filename_component(target "${source}" NAME_WE)
  string(REPLACE _fuzz "" name ${target})
  add_executable(${target} "${source}")
  target_link_libraries(${target} PRIVATE catfish_test_support catfish_deal_text)
  if(CATFISH_FUZZ)
    target_link_options(${target} PRIVATE -fsanitize=fuzzer)
  else()
    target_sources(${target} PRIVATE replay_inputs.cpp)
    add_test(NAME fuzz_inputs.${name} COMMAND ${target} "${CMAKE_CURRENT_SOURCE_DIR}/inputs/${name}")
  endif()
endforeach()
target_link_libraries(server_fuzz PRIVATE catfish_server_fuzz_parts)

if(CATFISH_FUZZ)
  target_sources(server_fuzz PRIVATE server_fuzz_options.cpp)
  # A new path through the harness is no reason to keep an input.
  foreach(harness catfish_test_support catfish_server_fuzz_parts)
    target_compile_options(${harness} PRIVATE -fno-sanitize=fuzzer-no-link)
  endforeach()
  # Tracing comparisons takes a fifth of the time here, and the numbers in requests are small.
  foreach(library catfish_server_api catfish_server_room catfish_server_lobby catfish_server_store catfish_proto catfish_wire catfish_game)
    target_compile_options(${library} PRIVATE -fno-sanitize-coverage=trace-cmp)
  endforeach()
endif()
