# Adds to the component "editor" what makes it run on a Windows without Qt, and makes the archive and the installer.
install(TARGETS jumpwright_console RUNTIME COMPONENT editor)
if(NOT CMAKE_CROSSCOMPILING)
    return() # The libraries are wherever that build's package manager keeps them.
endif()

list(GET CMAKE_PREFIX_PATH 0 libraries)
set(for_games "")

# Installs SOURCE as TARGET. A GAME path is where a published game has it.
function(jw_bundle source target)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "GAME" "")
    cmake_path(GET target PARENT_PATH folder)
    cmake_path(GET target FILENAME name)
    file(REAL_PATH ${source} source)
    install(FILES ${source} DESTINATION ./${folder} RENAME ${name} COMPONENT editor)
    if(arg_GAME)
        set(for_games ${for_games} "  \"${arg_GAME}\": \"../../../${target}\"" PARENT_SCOPE)
    endif()
endfunction()

install(TARGETS jw_player RUNTIME DESTINATION libexec/jumpwright COMPONENT editor)
foreach(name libstdc++-6.dll libgcc_s_seh-1.dll libwinpthread-1.dll)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${name} OUTPUT_VARIABLE path
        OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND ${CMAKE_STRIP} -o ${CMAKE_CURRENT_BINARY_DIR}/${name} ${path} COMMAND_ERROR_IS_FATAL ANY)
    jw_bundle(${CMAKE_CURRENT_BINARY_DIR}/${name} bin/${name} GAME ${name})
endforeach()
foreach(name Qt6Core Qt6Gui Qt6OpenGL SDL2 SDL2_mixer)
    jw_bundle(${libraries}/bin/${name}.dll bin/${name}.dll GAME ${name}.dll)
endforeach()
jw_bundle(${libraries}/bin/Qt6Widgets.dll bin/Qt6Widgets.dll)
foreach(name platforms/qwindows imageformats/qjpeg)
    jw_bundle(${libraries}/plugins/${name}.dll bin/plugins/${name}.dll GAME plugins/${name}.dll)
endforeach()
foreach(name imageformats/qico imageformats/qgif)
    jw_bundle(${libraries}/plugins/${name}.dll bin/plugins/${name}.dll)
endforeach()
foreach(language fr ru zh_CN)
    jw_bundle(/usr/share/qt6/translations/qtbase_${language}.qm bin/translations/qtbase_${language}.qm)
endforeach()
file(CONFIGURE OUTPUT qt.conf CONTENT "[Paths]\nPrefix=.\n")
jw_bundle(${CMAKE_CURRENT_BINARY_DIR}/qt.conf bin/qt.conf GAME qt.conf)
jw_bundle(${CMAKE_CURRENT_LIST_DIR}/readme.txt README.txt)

get_target_property(tinyxml2_source jw_tinyxml2 JW_SOURCE)
set(licences README.txt ${PROJECT_SOURCE_DIR}/packaging/portable/about-licences.txt
    jumpwright.txt ${PROJECT_SOURCE_DIR}/LICENSE box2d.txt ${box2d_source}/LICENSE tinyxml2.txt ${tinyxml2_source}/LICENSE.txt)
foreach(package nlohmann-json3-dev libstb-dev libz-mingw-w64 mingw-w64-common gcc-mingw-w64-base)
    list(APPEND licences ${package}.txt /usr/share/doc/${package}/copyright)
endforeach()
file(GLOB_RECURSE built RELATIVE ${libraries}/licences ${libraries}/licences/*)
foreach(name IN LISTS built)
    list(APPEND licences ${name} ${libraries}/licences/${name})
endforeach()
foreach(name Apache-2.0 GPL-2 GPL-3 LGPL-2.1 LGPL-3)
    list(APPEND licences common/${name}.txt /usr/share/common-licenses/${name})
endforeach()
while(licences)
    list(POP_FRONT licences name source)
    jw_bundle(${source} licences/${name} GAME licences/${name})
endwhile()

list(JOIN for_games ",\n" for_games)
file(CONFIGURE OUTPUT windows.json
    CONTENT "{\n \"program\": \"../../../libexec/jumpwright/player.exe\",\n \"files\": {\n${for_games}\n }\n}\n")
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/windows.json DESTINATION share/jumpwright/players COMPONENT editor)

add_custom_target(windows_packages DEPENDS jumpwright jumpwright_console jw_player VERBATIM
    COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DVERSION=${PROJECT_VERSION} -DOUT=${JW_HOST_BUILD}
            -P ${CMAKE_CURRENT_LIST_DIR}/packages.cmake)
