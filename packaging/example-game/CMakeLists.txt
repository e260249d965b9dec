cmake_minimum_required(VERSION 3.25)
project(ExampleGame LANGUAGES CXX)

find_package(Jumpwright 0.1 REQUIRED)
find_package(SDL2 REQUIRED)

add_executable(example-game main.cpp)
target_link_libraries(example-game PRIVATE Jumpwright::runtime SDL2::SDL2)
