# Box2D with changes.patch, as the library jw_box2d.
include(../cmake/sources.cmake)

jw_source_archive(archive box2d VERSION 2.4.1 URL https://github.com/erincatto/box2d/archive/refs/tags/v2.4.1.tar.gz
    SHA256 d6b4650ff897ee1ead27cf77a5933ea197cbeef6705638dd181adc2e816b23c2)
set(source ${CMAKE_CURRENT_BINARY_DIR}/source)
jw_unpack(${archive} ${source} PATCH ${CMAKE_CURRENT_SOURCE_DIR}/changes.patch PATTERNS include/*.h src/*.h src/*.cpp LICENSE)

file(GLOB_RECURSE sources ${source}/src/*.cpp)
add_library(jw_box2d STATIC ${sources} elementary.cpp)
# One object file, which the linker takes whole or not at all. So a game that also links the system's shared Box2D, in
# whatever order, runs on ours alone.
set_target_properties(jw_box2d PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 EXPORT_COMPILE_COMMANDS OFF
    JW_ARCHIVE ${archive} JW_SOURCE ${source})
# It includes <windows.h>.
set_source_files_properties(${source}/src/common/b2_timer.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(jw_box2d SYSTEM PUBLIC $<BUILD_INTERFACE:${source}/include> PRIVATE ${source}/src)
target_link_libraries(jw_box2d PRIVATE jw_base)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(jw_box2d PRIVATE -O2 -w)
endif()
# The linker may keep a game's copy of an inline function of Box2D's, so that must not fuse multiply and add either.
target_compile_options(jw_box2d PUBLIC $<$<COMPILE_LANG_AND_ID:CXX,GNU,Clang,AppleClang>:-ffp-contract=off>)
jw_require_same_bits(jw_box2d)
