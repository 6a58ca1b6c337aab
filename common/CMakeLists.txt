catfish_library(catfish_game game)
catfish_library(catfish_text text PkgConfig::utf8proc EXCEPT encoding.cpp)
catfish_library(catfish_os os catfish_text PkgConfig::sodium Threads::Threads)
catfish_library(catfish_wire wire catfish_game catfish_proto)
catfish_library(catfish_fair fair catfish_wire catfish_text PkgConfig::sodium EXCEPT record.cpp)
catfish_library(catfish_net net catfish_os catfish_fair Boost::headers OpenSSL::SSL)
target_compile_definitions(catfish_net PUBLIC BOOST_ASIO_NO_DEPRECATED)
catfish_library(catfish_flags flags catfish_net CLI11::CLI11 fmt::fmt)

# Reading the files that users type and save. The server reads none, so it builds and runs without
# Boost.Locale and the ICU libraries behind it.
if(CATFISH_CLI OR CATFISH_WINDOW OR CATFISH_TESTS OR CATFISH_FUZZ)
  find_package(Boost 1.74 REQUIRED CONFIG COMPONENTS locale)
  find_package(nlohmann_json 3 REQUIRED)
  add_library(catfish_encoding STATIC text/encoding.cpp)
  target_link_libraries(catfish_encoding PUBLIC catfish_text PRIVATE Boost::locale)
  add_library(catfish_record_json STATIC fair/record.cpp)
  target_link_libraries(catfish_record_json PUBLIC catfish_fair catfish_encoding
                        PRIVATE nlohmann_json::nlohmann_json)
  catfish_library(catfish_deal_text deal_text catfish_game catfish_encoding nlohmann_json::nlohmann_json)
endif()
