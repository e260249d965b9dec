# The runtime library as the CMake package "Jumpwright": the component "dev".
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Jumpwright)
set_target_properties(jw_runtime PROPERTIES EXPORT_NAME runtime)
install(TARGETS jw_runtime jw_session jw_sim jw_project jw_xml jw_level jw_base EXPORT JumpwrightTargets
    ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/jumpwright COMPONENT dev
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
# Box2D's headers have a folder of their own, where they neither replace nor hide the system's. Its archive serves the
# builds of a checkout that cannot download it.
get_target_property(box2d_archive jw_box2d JW_ARCHIVE)
set(box2d_headers ${CMAKE_INSTALL_INCLUDEDIR}/jumpwright/physics)
install(TARGETS jw_box2d EXPORT JumpwrightTargets ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/jumpwright COMPONENT dev
    INCLUDES DESTINATION ${box2d_headers})
install(DIRECTORY ${box2d_source}/include/ DESTINATION ${box2d_headers} COMPONENT dev)
install(FILES ${box2d_archive} box2d/changes.patch DESTINATION share/jumpwright/sources COMPONENT dev)
install(FILES ${box2d_source}/LICENSE DESTINATION ${box2d_headers} COMPONENT dev)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/game/runtime/include/ TYPE INCLUDE COMPONENT dev)
if(TARGET jw_c)
    install(TARGETS jw_c EXPORT JumpwrightTargets LIBRARY COMPONENT dev INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    # It names its folders from its own, so that the installed tree can be moved.
    file(RELATIVE_PATH pc_libraries ${CMAKE_INSTALL_FULL_DATADIR}/pkgconfig ${CMAKE_INSTALL_FULL_LIBDIR})
    file(RELATIVE_PATH pc_headers ${CMAKE_INSTALL_FULL_DATADIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
    configure_file(c/jumpwright.pc.in jumpwright.pc @ONLY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/jumpwright.pc DESTINATION ${CMAKE_INSTALL_DATADIR}/pkgconfig COMPONENT dev)
    install(PROGRAMS c/replay.py DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/jumpwright-dev/examples COMPONENT dev)
endif()
install(EXPORT JumpwrightTargets NAMESPACE Jumpwright:: DESTINATION ${package_folder} COMPONENT dev)

write_basic_package_version_file(JumpwrightConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/JumpwrightConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/JumpwrightConfigVersion.cmake
    DESTINATION ${package_folder} COMPONENT dev)
install(DIRECTORY example-game DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/jumpwright-dev/examples COMPONENT dev)
