file(GLOB schemas CONFIGURE_DEPENDS catfish/v1/*.proto)
set(generated "")
foreach(schema IN LISTS schemas)
  get_filename_component(name "${schema}" NAME_WE)
  list(APPEND generated "${CMAKE_CURRENT_BINARY_DIR}/catfish/v1/${name}.pb.cc"
                        "${CMAKE_CURRENT_BINARY_DIR}/catfish/v1/${name}.pb.h")
endforeach()
add_custom_command(
  OUTPUT ${generated}
  COMMAND protobuf::protoc "-I${CMAKE_CURRENT_SOURCE_DIR}" "--cpp_out=${CMAKE_CURRENT_BINARY_DIR}"
          ${schemas}
  DEPENDS ${schemas}
  VERBATIM)
add_custom_target(catfish_proto_sources DEPENDS ${generated})

# Generated files share their file-local names, so they can't be built as one.
add_library(catfish_proto STATIC ${generated})
set_target_properties(catfish_proto PROPERTIES UNITY_BUILD OFF)
add_dependencies(catfish_proto catfish_proto_sources)
target_include_directories(catfish_proto SYSTEM PUBLIC "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(catfish_proto PUBLIC protobuf::libprotobuf)

install(DIRECTORY catfish DESTINATION share/catfish/proto COMPONENT server)
