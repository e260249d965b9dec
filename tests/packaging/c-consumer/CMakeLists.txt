# A game in C alone.
cmake_minimum_required(VERSION 3.25)
project(Consumer LANGUAGES C)

find_package(Jumpwright 0.1 REQUIRED)
add_executable(replay replay.c)
target_link_libraries(replay PRIVATE Jumpwright::c)
