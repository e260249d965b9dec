include(CMakeFindDependencyMacro)
find_dependency(box2d 2.4)
find_dependency(tinyxml2)
include(${CMAKE_CURRENT_LIST_DIR}/JumpwrightTargets.cmake)
