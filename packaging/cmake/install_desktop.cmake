# What a Linux desktop and shell know of the program, in the component "editor".
set(share ${CMAKE_INSTALL_DATADIR})
set(made ${CMAKE_CURRENT_BINARY_DIR})

set(app_id org.jumpwright.Jumpwright)
string(TIMESTAMP build_date "%Y-%m-%d" UTC)
configure_file(desktop/metainfo.xml.in ${app_id}.metainfo.xml @ONLY)
install(FILES ${made}/${app_id}.metainfo.xml DESTINATION ${share}/metainfo COMPONENT editor)
install(FILES desktop/jumpwright.desktop DESTINATION ${share}/applications COMPONENT editor)
install(FILES desktop/mime.xml RENAME jumpwright.xml DESTINATION ${share}/mime/packages COMPONENT editor)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/jumpwright.svg
    DESTINATION ${share}/icons/hicolor/scalable/apps COMPONENT editor)

# What is made from the command table and the property tables.
file(GLOB describers CONFIGURE_DEPENDS describe/*.cpp describe/*.h)
add_executable(jw_describe ${describers})
set_target_properties(jw_describe PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${made})
jw_configure(jw_describe packaging/describe)
target_link_libraries(jw_describe PRIVATE jw_commands)
target_compile_definitions(jw_describe PRIVATE JW_VERSION="${PROJECT_VERSION}" JW_DATE="${build_date}")
add_custom_command(OUTPUT jumpwright.1.gz jumpwright.bash level.xsd DEPENDS jw_describe VERBATIM
    COMMAND jw_describe ${made}
    COMMAND gzip -9nf jumpwright.1)
add_custom_target(descriptions ALL DEPENDS jumpwright.1.gz jumpwright.bash level.xsd)
install(FILES ${made}/jumpwright.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT editor)
install(FILES ${made}/jumpwright.bash RENAME jumpwright DESTINATION ${share}/bash-completion/completions COMPONENT editor)
install(FILES ${made}/level.xsd DESTINATION share/jumpwright/schemas COMPONENT editor)
