# The runtime library as the CMake package "Jumpwright": the component "dev".
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Jumpwright)
set_target_properties(jw_runtime PROPERTIES EXPORT_NAME runtime)
install(TARGETS jw_runtime jw_sim jw_xml jw_level jw_base EXPORT JumpwrightTargets
    ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/jumpwright COMPONENT dev
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/game/runtime/include/ TYPE INCLUDE COMPONENT dev)
install(EXPORT JumpwrightTargets NAMESPACE Jumpwright:: DESTINATION ${package_folder} COMPONENT dev)

write_basic_package_version_file(JumpwrightConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/JumpwrightConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/JumpwrightConfigVersion.cmake
    DESTINATION ${package_folder} COMPONENT dev)
install(DIRECTORY example-game DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/jumpwright-dev/examples COMPONENT dev)
