# Makes the archive and the installer of a finished cross build: cmake -DBUILD= -DVERSION= -DOUT= -P packages.cmake
cmake_minimum_required(VERSION 3.25)

set(name jumpwright-${VERSION}-windows)
set(stage ${BUILD}/stage)
file(REMOVE_RECURSE ${stage})
execute_process(COMMAND ${CMAKE_COMMAND} --install ${BUILD} --component editor --strip --prefix ${stage}/${name}
    OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${CMAKE_COMMAND} -E tar cf ${OUT}/${name}.zip --format=zip ${name}
    WORKING_DIRECTORY ${stage} COMMAND_ERROR_IS_FATAL ANY)

# The uninstaller names each file that was installed, and so leaves whatever else lies among them.
file(GLOB_RECURSE entries LIST_DIRECTORIES true RELATIVE ${stage}/${name} ${stage}/${name}/*)
list(REVERSE entries)
set(removal "")
foreach(entry IN LISTS entries)
    set(verb Delete)
    if(IS_DIRECTORY ${stage}/${name}/${entry})
        set(verb RMDir)
    endif()
    string(REPLACE "/" "\\" entry ${entry})
    string(APPEND removal "${verb} \"$INSTDIR\\${entry}\"\n")
endforeach()
file(WRITE ${stage}/removal.nsh "${removal}")

execute_process(COMMAND makensis -V2 -WX -DVERSION=${VERSION} -DFILES=${stage}/${name} -DREMOVAL=${stage}/removal.nsh
    -DICON=${BUILD}/drawings/icons/jumpwright.ico -DOUT=${OUT}/${name}-setup.exe ${CMAKE_CURRENT_LIST_DIR}/installer.nsi
    COMMAND_ERROR_IS_FATAL ANY)
message(STATUS "Made ${OUT}/${name}.zip and ${name}-setup.exe")
