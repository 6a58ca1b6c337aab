catfish_library(catfish_server_core core catfish_fair spdlog::spdlog tsl::robin_map)
catfish_library(catfish_server_web web catfish_server_core catfish_net PkgConfig::qrcodegen)
catfish_library(catfish_server_io io catfish_server_web catfish_flags SQLiteCpp SQLite::SQLite3)

add_executable(catfish-server io/main.cpp)
target_link_libraries(catfish-server PRIVATE catfish_server_io)
install(TARGETS catfish-server COMPONENT server)
