# A game's build, in each of the ways that docs/runtime.md gives.
cmake_minimum_required(VERSION 3.25)
project(Consumer LANGUAGES CXX)

if(HOW STREQUAL "find_package")
    find_package(Jumpwright 0.1 REQUIRED)
elseif(HOW STREQUAL "FetchContent")
    include(FetchContent)
    FetchContent_Declare(Jumpwright GIT_REPOSITORY ${ORIGIN} GIT_TAG main)
    FetchContent_MakeAvailable(Jumpwright)
else()
    add_subdirectory(${CMAKE_BINARY_DIR}/_deps/jumpwright-src _deps/jumpwright-build)
endif()

add_executable(frozen frozen.cpp)
target_compile_options(frozen PRIVATE -Wall -Wextra -Werror)
target_link_libraries(frozen PRIVATE Jumpwright::runtime)

add_executable(whole_game whole_game.cpp)
target_compile_options(whole_game PRIVATE -Wall -Wextra -Werror)
target_link_libraries(whole_game PRIVATE Jumpwright::runtime)
