# A game that also asks for Box2D itself, on a system that has one.
cmake_minimum_required(VERSION 3.25)
project(Mixed LANGUAGES CXX)

if(FIND_BOX2D STREQUAL "before")
    find_package(box2d 2.4 REQUIRED)
endif()
find_package(Jumpwright 0.1 REQUIRED)
if(FIND_BOX2D STREQUAL "after")
    find_package(box2d 2.4 REQUIRED)
endif()

# It is compiled with the system's headers, whatever the order.
add_library(own_world OBJECT own_world.cpp)

add_executable(mixed main.cpp)
target_link_libraries(mixed PRIVATE box2d::box2d own_world Jumpwright::runtime)
