# Builds, from Debian's source packages, the libraries that go out with the program and with published games:
#     cmake -DSYSTEM=windows|linux -DPREFIX=FOLDER -P build.cmake
# A library whose options have not changed is not built again, and one that was interrupted goes on where it stopped.
cmake_minimum_required(VERSION 3.25)
include(${CMAKE_CURRENT_LIST_DIR}/../cmake/sources.cmake)

if(SYSTEM STREQUAL "windows")
    # Qt remembers the path of its toolchain file, so that has to outlast the checkout.
    file(COPY ${CMAKE_CURRENT_LIST_DIR}/../cmake/toolchains/windows.cmake DESTINATION ${PREFIX})
    set(toolchain --toolchain ${PREFIX}/windows.cmake)
endif()

function(run)
    execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# Builds the source PACKAGE, whose CMakeLists.txt is in its FOLDER, and keeps its copyright file in PREFIX/licences.
function(build_library package)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "FOLDER" "OPTIONS")
    string(SHA256 recipe "${ARGN}")
    set(done ${PREFIX}/built/${package}-${recipe})
    if(EXISTS ${done})
        return()
    endif()
    message(STATUS "Building ${package} for ${SYSTEM}")
    set(work ${PREFIX}/work/${package})
    if(NOT EXISTS ${work}/source)
        jw_get_source_package(${package} ${work}/download)
        file(GLOB description ${work}/download/*.dsc)
        if(NOT description)
            message(FATAL_ERROR "The ${SYSTEM} libraries need Debian's source package ${package}, and could not get it.")
        endif()
        file(REMOVE_RECURSE ${work}/unpacking)
        run(dpkg-source -q --no-copy --extract ${description} ${work}/unpacking)
        file(RENAME ${work}/unpacking ${work}/source)
    endif()
    run(${CMAKE_COMMAND} -S ${work}/source/${arg_FOLDER} -B ${work}/build -G Ninja -Wno-dev --log-level=WARNING
        ${toolchain} -DCMAKE_BUILD_TYPE=MinSizeRel -DCMAKE_INSTALL_PREFIX=${PREFIX}
        -DCMAKE_PREFIX_PATH=${PREFIX} -DCMAKE_INSTALL_LIBDIR=lib -DCMAKE_INSTALL_MESSAGE=NEVER ${arg_OPTIONS})
    cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
    run(${CMAKE_COMMAND} --build ${work}/build --parallel ${cores})
    run(${CMAKE_COMMAND} --install ${work}/build --strip)
    configure_file(${work}/source/debian/copyright ${PREFIX}/licences/${package}.txt COPYONLY)
    if(EXISTS ${work}/source/LICENSES)
        file(COPY ${work}/source/LICENSES/ DESTINATION ${PREFIX}/licences/${package})
    endif()
    file(WRITE ${done} "")
    file(REMOVE_RECURSE ${work})
endfunction()

# Only sound and pads, and only WAV and Ogg Vorbis. Unlike Debian's builds, these need no other library to start: SDL
# loads whatever sound system the player's machine has.
set(unused RENDER STATIC TEST RPATH)
if(SYSTEM STREQUAL "linux")
    list(APPEND unused VIDEO X11 WAYLAND KMSDRM OPENGL OPENGLES VULKAN IBUS LIBSAMPLERATE SNDIO)
endif()
list(TRANSFORM unused REPLACE ".+" "-DSDL_\\0=OFF")
build_library(libsdl2 OPTIONS ${unused})
set(unused CMD FLAC MIDI MOD MP3 OPUS SAMPLES VENDORED)
list(TRANSFORM unused REPLACE ".+" "-DSDL2MIXER_\\0=OFF")
build_library(libsdl2-mixer OPTIONS ${unused})

if(SYSTEM STREQUAL "linux")
    return()
endif()

set(static -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF)
build_library(libogg OPTIONS ${static} -DINSTALL_DOCS=OFF)
build_library(libvorbis OPTIONS ${static})
build_library(libpolyclipping FOLDER cpp OPTIONS ${static})
build_library(libzstd FOLDER build/cmake OPTIONS -DZSTD_BUILD_SHARED=OFF -DZSTD_BUILD_PROGRAMS=OFF
    -DZSTD_LEGACY_SUPPORT=OFF)
build_library(libzip OPTIONS ${static} -DENABLE_BZIP2=OFF -DENABLE_LZMA=OFF -DENABLE_WINDOWS_CRYPTO=OFF
    -DBUILD_TOOLS=OFF -DBUILD_REGRESS=OFF -DBUILD_EXAMPLES=OFF -DBUILD_DOC=OFF)

# These are only headers.
file(COPY /usr/include/nlohmann /usr/include/stb DESTINATION ${PREFIX}/include)
file(COPY /usr/share/cmake/nlohmann_json DESTINATION ${PREFIX}/share/cmake)

# Debian leaves out wintab.h, which tabletevent needs. Direct2D must stay, or the Windows plugin does not link.
set(unused concurrent dbus network pkg_config printsupport sql tabletevent vulkan xml zstd system_zlib)
list(TRANSFORM unused REPLACE ".+" "-DFEATURE_\\0=OFF")
build_library(qt6-base OPTIONS ${unused} -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR=/usr/lib/x86_64-linux-gnu/cmake
    -DINPUT_opengl=dynamic -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF)
