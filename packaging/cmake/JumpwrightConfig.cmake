include(CMakeFindDependencyMacro)
find_dependency(tinyxml2)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/JumpwrightTargets.cmake)

# A game has one Box2D, and may call it by its usual name.
if(NOT TARGET box2d::box2d)
    add_library(box2d::box2d INTERFACE IMPORTED)
    target_link_libraries(box2d::box2d INTERFACE Jumpwright::jw_box2d)
endif()
