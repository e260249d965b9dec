jw_room(commands QT Gui USES formats solver)

jw_room(startup QT Gui USES hosts/qt)
set(catalogues "")
foreach(language en fr ru zh_CN)
    list(APPEND catalogues ${PROJECT_SOURCE_DIR}/translations/jumpwright_${language}.ts)
endforeach()
qt_add_translation(compiled_catalogues ${catalogues} OPTIONS -silent)
qt_add_resources(jw_startup translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_catalogues})

jw_room(window QT Widgets USES panels playtest startup)

add_library(jw_main OBJECT main.cpp)
jw_configure(jw_main app)
target_link_libraries(jw_main PUBLIC jw_commands jw_window)
target_compile_definitions(jw_main PRIVATE JW_VERSION="${PROJECT_VERSION}")
add_executable(jumpwright)
target_link_libraries(jumpwright PRIVATE jw_main)

# The program of published games.
add_executable(jw_player player/main.cpp)
jw_configure(jw_player app/player)
target_link_libraries(jw_player PRIVATE jw_startup jw_json)
set_target_properties(jw_player PROPERTIES OUTPUT_NAME player
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/jumpwright)

if(WIN32)
    include(../packaging/windows/programs.cmake)
endif()

# The program finds its levels and prefabs in ../share/jumpwright, in the build tree as when it is installed. Where
# Windows allows no links, only the installed one does.
set(data ${PROJECT_BINARY_DIR}/share/jumpwright)
file(MAKE_DIRECTORY ${data})
foreach(entry campaign examples music prefabs schemas sounds starter.jwl template tutorial)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/resources/${entry} ${data}/${entry} SYMBOLIC RESULT ignored)
endforeach()
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/docs ${data}/manual SYMBOLIC RESULT ignored)
