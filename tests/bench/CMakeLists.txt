find_package(benchmark REQUIRED)

add_executable(floor-server floor_server.cpp)
target_link_libraries(floor-server PRIVATE catfish_wire catfish_os)

add_executable(core-bench core_bench.cpp)
target_link_libraries(core-bench PRIVATE catfish_cli benchmark::benchmark_main)

add_executable(turns-bench turns_bench.cpp)
target_link_libraries(turns-bench PRIVATE catfish_server_app)
