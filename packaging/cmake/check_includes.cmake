# Fails if a file under FOLDER includes a room that is not in ALLOWED, a list parted by "|". Qt comes with
# the room game/hosts/qt.
file(GLOB_RECURSE files ${FOLDER}/*.cpp ${FOLDER}/*.h)
foreach(file IN LISTS files)
    file(STRINGS ${file} includes REGEX "^#include \"(game|editor|app|tests)/")
    list(FILTER includes EXCLUDE REGEX "^#include \"(${ALLOWED})/")
    if(includes)
        message(SEND_ERROR "${file} includes a room that it may not use: ${includes}")
    endif()
    file(STRINGS ${file} includes REGEX "^[ \t]*#[ \t]*include[ \t]*[<\"](Q[A-Zt]|q[a-z0-9_]+\\.h)")
    if(includes AND NOT ALLOWED MATCHES "game/hosts/qt")
        message(SEND_ERROR "${file} includes Qt, which its room may not use: ${includes}")
    endif()
endforeach()
