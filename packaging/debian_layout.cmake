# CPack runs this on the installed files before it packs them. It makes the changes that only the
# Debian packages need.

function(add_changelog component package)
  set(file "${CPACK_TEMPORARY_DIRECTORY}/${component}/usr/share/doc/${package}/changelog.gz")
  execute_process(COMMAND gzip -9n INPUT_FILE "${CMAKE_CURRENT_LIST_DIR}/changelog"
                  OUTPUT_FILE "${file}" COMMAND_ERROR_IS_FATAL ANY)
  file(CHMOD "${file}" PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
endfunction()

if(NOT EXISTS "${CPACK_TEMPORARY_DIRECTORY}/server/usr/share/catfish/web/index.html")
  message(FATAL_ERROR "The packages need the page, and this build has none. Use ./run package.")
endif()
add_changelog(server catfish-server)

set(usr "${CPACK_TEMPORARY_DIRECTORY}/window/usr")
if(EXISTS "${usr}")
  add_changelog(window cat-fishing)
  # /usr/bin/catfish belongs to Debian's package of that name.
  file(RENAME "${usr}/bin" "${usr}/games")
  file(RENAME "${usr}/games/catfish" "${usr}/games/cat-fishing")
endif()
