# The player of desktop games for Linux, with its own SDL and the list of the system's files that a game takes along.
set(JW_SOUND_LIBRARIES "" CACHE PATH "The PREFIX of packaging/libraries/build.cmake for linux, which desktop games need")
if(NOT EXISTS ${JW_SOUND_LIBRARIES}/licences/libsdl2-mixer.txt)
    message(STATUS "Without JW_SOUND_LIBRARIES, the program cannot publish desktop games for Linux")
    return()
endif()

# RPATH, unlike RUNPATH, also holds for what the libraries and Qt's plugins load.
set_target_properties(jw_player PROPERTIES BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH $ORIGIN/lib)
target_link_options(jw_player PRIVATE LINKER:--disable-new-dtags)
add_dependencies(jumpwright linux_player)

set(own ${PROJECT_BINARY_DIR}/libexec/jumpwright)
foreach(library libSDL2-2.0.so.0 libSDL2_mixer-2.0.so.0)
    configure_file(${JW_SOUND_LIBRARIES}/lib/${library} ${own}/lib/${library} COPYONLY NO_SOURCE_PERMISSIONS)
endforeach()
foreach(package libsdl2 libsdl2-mixer)
    configure_file(${JW_SOUND_LIBRARIES}/licences/${package}.txt ${own}/licences/${package}.txt COPYONLY)
endforeach()
configure_file(${PROJECT_SOURCE_DIR}/LICENSE ${own}/licences/jumpwright.txt COPYONLY)
configure_file(${box2d_source}/LICENSE ${own}/licences/box2d.txt COPYONLY)
configure_file(/usr/share/doc/nlohmann-json3-dev/copyright ${own}/licences/nlohmann-json.txt COPYONLY)
configure_file(${CMAKE_CURRENT_LIST_DIR}/about-licences.txt ${own}/licences/README.txt COPYONLY)
file(CONFIGURE OUTPUT ${own}/qt.conf CONTENT "[Paths]\nPrefix=.\nLibraries=lib\nPlugins=lib/plugins\n")

find_package(Python3 REQUIRED)
set(plugins /usr/lib/${CMAKE_LIBRARY_ARCHITECTURE}/qt6/plugins)
set(list ${PROJECT_BINARY_DIR}/share/jumpwright/players/linux.json)
add_custom_command(OUTPUT ${list} DEPENDS jw_player portable/list_player.py portable/system_files.py VERBATIM
    COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_LIST_DIR}/list_player.py ${own} ${plugins} ${list})
add_custom_target(linux_player DEPENDS ${list})

install(TARGETS jw_player RUNTIME DESTINATION libexec/jumpwright COMPONENT editor)
install(DIRECTORY ${own}/ DESTINATION libexec/jumpwright COMPONENT editor REGEX "/player$" EXCLUDE)
install(FILES ${list} DESTINATION share/jumpwright/players COMPONENT editor)
