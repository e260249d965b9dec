find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets)

jw_room(commands QT Gui USES formats solver)

jw_room(window QT Widgets USES panels playtest)

add_executable(jumpwright main.cpp)
jw_configure(jumpwright app)
target_link_libraries(jumpwright PRIVATE jw_commands jw_window)
target_compile_definitions(jumpwright PRIVATE JW_VERSION="${PROJECT_VERSION}")

# The program finds its levels and prefabs in ../share/jumpwright, in the build tree as when it is installed.
set(data ${PROJECT_BINARY_DIR}/share/jumpwright)
file(MAKE_DIRECTORY ${data})
foreach(entry campaign examples prefabs schemas starter.jwl tutorial.jwl)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/resources/${entry} ${data}/${entry} SYMBOLIC)
endforeach()
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/docs ${data}/manual SYMBOLIC)
