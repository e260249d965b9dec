# On Windows a program either has a console or has none. So jumpwright.exe is the editor, and the same code is linked
# again as jumpwright.com, which a shell prefers for "jumpwright".
enable_language(RC)
add_executable(jumpwright_console)
target_link_libraries(jumpwright_console PRIVATE jw_main)
set_target_properties(jumpwright_console PROPERTIES OUTPUT_NAME jumpwright SUFFIX .com
    ARCHIVE_OUTPUT_NAME jumpwright_console PDB_NAME jumpwright_console)
set_target_properties(jumpwright jw_player PROPERTIES WIN32_EXECUTABLE ON qt_no_entrypoint ON)

set(icon ${PROJECT_BINARY_DIR}/drawings/icons/jumpwright.ico)
set(manifest ${CMAKE_CURRENT_LIST_DIR}/program.manifest)
foreach(pair "jumpwright;Jumpwright" "jumpwright_console;Jumpwright" "jw_player;A game made with Jumpwright")
    list(POP_FRONT pair program description)
    set(script ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
    configure_file(${CMAKE_CURRENT_LIST_DIR}/program.rc.in ${script} @ONLY)
    set_source_files_properties(${script} PROPERTIES OBJECT_DEPENDS "${icon};${manifest}")
    target_sources(${program} PRIVATE ${script})
    target_link_options(${program} PRIVATE "$<$<BOOL:${MSVC}>:/MANIFEST:NO;/ENTRY:mainCRTStartup>")
endforeach()
