# Box2D without our patch, compiled as ours is. The shared library hides its names, which are those of ours.
get_target_property(archive jw_box2d JW_ARCHIVE)
set(source ${CMAKE_CURRENT_BINARY_DIR}/source)
jw_unpack(${archive} ${source} PATTERNS include/*.h src/*.h src/*.cpp)
file(GLOB_RECURSE sources ${source}/src/*.cpp)
add_library(plain_box2d SHARED EXCLUDE_FROM_ALL ${sources} plain_world.cpp)
set_target_properties(plain_box2d PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 EXPORT_COMPILE_COMMANDS OFF
    CXX_VISIBILITY_PRESET hidden)
target_include_directories(plain_box2d PRIVATE ${source}/include ${source}/src ${PROJECT_SOURCE_DIR})
target_compile_options(plain_box2d PRIVATE -O2 -w -ffp-contract=off)
