# The target "package" makes jumpwright_VERSION_ARCH.deb and jumpwright-dev_VERSION_ARCH.deb in the build folder.
set(JW_MAINTAINER "The Jumpwright authors <maintainers@jumpwright.example>" CACHE STRING
    "The name and address in the Debian packages")

string(TIMESTAMP changelog_date "%a, %d %b %Y 00:00:00 +0000" UTC)
configure_file(debian/changelog.in changelog @ONLY)
add_custom_command(OUTPUT changelog.gz COMMAND gzip -9nkf changelog DEPENDS ${made}/changelog VERBATIM)
add_custom_target(debian_changelog DEPENDS changelog.gz)
add_dependencies(descriptions debian_changelog)
file(READ ${PROJECT_SOURCE_DIR}/LICENSE our_licence)
file(READ ${box2d_source}/LICENSE box2d_licence)
file(CONFIGURE OUTPUT copyright @ONLY CONTENT
    "@our_licence@\nThis package includes Box2D 2.4.1 (https://box2d.org), with changes, under this licence:\n\n@box2d_licence@")
foreach(pair "editor;jumpwright" "dev;jumpwright-dev")
    list(POP_FRONT pair component package)
    install(FILES ${made}/changelog.gz DESTINATION ${share}/doc/${package} COMPONENT ${component})
    install(FILES ${made}/copyright DESTINATION ${share}/doc/${package} COMPONENT ${component})
endforeach()
install(FILES debian/lintian-overrides RENAME jumpwright-dev DESTINATION ${share}/lintian/overrides COMPONENT dev)
install(FILES debian/editor-lintian-overrides RENAME jumpwright DESTINATION ${share}/lintian/overrides COMPONENT editor)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_CONTACT ${JW_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "level editor for physics platformers")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)

set(CPACK_DEBIAN_EDITOR_PACKAGE_NAME jumpwright)
set(CPACK_DEBIAN_EDITOR_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_EDITOR_PACKAGE_SHLIBDEPS ON)
# These are loaded at run time, or copied into published games, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_EDITOR_PACKAGE_DEPENDS "fonts-dejavu-core, libsdl2-mixer-2.0-0, qt6-qpa-plugins, qt6-translations-l10n")
set(CPACK_DEBIAN_EDITOR_PACKAGE_RECOMMENDS "qt6-wayland, libgl1-mesa-dri")
set(CPACK_DEBIAN_EDITOR_PACKAGE_SUGGESTS "fonts-noto-cjk, jumpwright-dev, tiled")
set(CPACK_DEBIAN_EDITOR_DESCRIPTION
"Paint ground, place platforms, crates and joints, join rooms into a game, and
play it with Box2D in the same window. Rewind a playtest, keep runs as tests,
and let the editor search for a route to the goal, or mend a level that has
none. It publishes games for the browser and the desktop, imports from Tiled,
LDtk and R.U.B.E., and exports to Godot, LÖVE, Tiled and JSON.")

set(CPACK_DEBIAN_DEV_PACKAGE_NAME jumpwright-dev)
set(CPACK_DEBIAN_DEV_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_DEV_PACKAGE_DEPENDS "libtinyxml2-dev")
set(CPACK_DEBIAN_DEV_PACKAGE_SHLIBDEPS ON)
# CPack would write one for the editor's package too, and offer the player's own SDL to other packages.
file(CONFIGURE OUTPUT shlibs CONTENT "libjumpwright 0 jumpwright-dev (>= ${PROJECT_VERSION})\n")
set(CPACK_DEBIAN_DEV_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_SOURCE_DIR}/debian/triggers ${made}/shlibs)
set(CPACK_DEBIAN_DEV_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_DEV_PACKAGE_SUGGESTS "cmake, jumpwright, libsdl2-dev")
set(CPACK_DEBIAN_DEV_DESCRIPTION
"This package has the runtime library, with which a C++ game loads and plays
Jumpwright's levels, or builds them into its own Box2D world: the headers, the
static libraries, a CMake package and an example game. It includes Jumpwright's
build of Box2D, and does not need Qt. A shared library with a C header serves
other languages.")

include(CPack)
