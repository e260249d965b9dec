# What the core needs on a platform for which the system has no libraries.
include(${CMAKE_CURRENT_LIST_DIR}/sources.cmake)

# The second hash is of Debian's archive, which leaves out the documentation.
jw_source_archive(archive tinyxml2 VERSION 9.0.0 URL https://github.com/leethomason/tinyxml2/archive/refs/tags/9.0.0.tar.gz
    SHA256 cc2f1417c308b1f6acc54f88eb70771a0bf65f76282ce5c40e54cfe52952702c
           96510f47a5db537f70dff3e83dd71fd2180cbba4aa76c589a549467e7f34bc9b)
set(headers ${CMAKE_CURRENT_BINARY_DIR}/libraries)
jw_unpack(${archive} ${headers} PATTERNS tinyxml2.cpp tinyxml2.h LICENSE.txt)
add_library(jw_tinyxml2 STATIC ${headers}/tinyxml2.cpp)
target_include_directories(jw_tinyxml2 SYSTEM PUBLIC ${headers})
set_target_properties(jw_tinyxml2 PROPERTIES JW_SOURCE ${headers})
add_library(tinyxml2::tinyxml2 ALIAS jw_tinyxml2)

if(WASI)
    add_library(Threads::Threads INTERFACE IMPORTED GLOBAL)
    # Copies, since the other headers beside them are for the system's own platform.
    find_path(JW_FAST_FLOAT fast_float/fast_float.h PATHS /usr/include REQUIRED)
    find_path(JW_NLOHMANN nlohmann/json.hpp PATHS /usr/include REQUIRED)
    add_library(nlohmann_json::nlohmann_json INTERFACE IMPORTED GLOBAL)
    target_compile_definitions(nlohmann_json::nlohmann_json INTERFACE JSON_NO_IO JSON_HAS_FILESYSTEM=0
        JSON_HAS_EXPERIMENTAL_FILESYSTEM=0)
    file(COPY ${JW_FAST_FLOAT}/fast_float ${JW_NLOHMANN}/nlohmann DESTINATION ${headers})
    include_directories(SYSTEM ${headers})
else()
    find_package(Threads REQUIRED)
endif()
