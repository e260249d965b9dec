find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui LinguistTools Widgets)

jw_room(commands QT Gui USES formats solver)

jw_room(window QT Widgets USES panels playtest)
set(catalogues "")
foreach(language en fr ru zh_CN)
    list(APPEND catalogues ${PROJECT_SOURCE_DIR}/translations/jumpwright_${language}.ts)
endforeach()
qt_add_translation(compiled_catalogues ${catalogues} OPTIONS -silent)
qt_add_resources(jw_window translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_catalogues})

add_executable(jumpwright main.cpp)
jw_configure(jumpwright app)
target_link_libraries(jumpwright PRIVATE jw_commands jw_window)
target_compile_definitions(jumpwright PRIVATE JW_VERSION="${PROJECT_VERSION}")

# The program finds its levels and prefabs in ../share/jumpwright, in the build tree as when it is installed.
set(data ${PROJECT_BINARY_DIR}/share/jumpwright)
file(MAKE_DIRECTORY ${data})
foreach(entry campaign examples music prefabs schemas sounds starter.jwl template tutorial)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/resources/${entry} ${data}/${entry} SYMBOLIC)
endforeach()
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/docs ${data}/manual SYMBOLIC)
