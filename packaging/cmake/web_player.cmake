# Builds the preset "wasm" in this build's folder "wasm", and puts its player where the program looks for it.
include(ExternalProject)

find_program(JW_WASM_COMPILER clang++-19)
find_program(JW_ESBUILD esbuild)
find_path(JW_WASM_HEADERS c++/v1/vector PATHS /usr/include/wasm32-wasi NO_DEFAULT_PATH)
if(NOT JW_WASM_COMPILER OR NOT JW_ESBUILD OR NOT JW_WASM_HEADERS)
    message(WARNING "Without the packages that docs/installing.md lists for the web player, the program cannot publish. "
        "-DJW_WEB_PLAYER=OFF says that this is meant.")
    return()
endif()

set(wasm_build ${PROJECT_BINARY_DIR}/wasm)
get_target_property(box2d_archive jw_box2d JW_ARCHIVE)
ExternalProject_Add(web_player SOURCE_DIR ${PROJECT_SOURCE_DIR} BINARY_DIR ${wasm_build}
    CONFIGURE_COMMAND ${CMAKE_COMMAND} -E env --unset=CXXFLAGS --unset=LDFLAGS
        ${CMAKE_COMMAND} -S <SOURCE_DIR> -B <BINARY_DIR> --preset wasm --log-level=WARNING -Wno-dev
        -DCMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER} -DJW_WERROR=${JW_WERROR}
        -DJW_BOX2D_ARCHIVE=${box2d_archive} -DJW_TINYXML2_ARCHIVE=${JW_TINYXML2_ARCHIVE}
    BUILD_COMMAND ${CMAKE_COMMAND} --build <BINARY_DIR> --target web_player
    BUILD_ALWAYS ON
    INSTALL_COMMAND "")
add_dependencies(jumpwright web_player)
file(CREATE_LINK ${wasm_build}/player ${PROJECT_BINARY_DIR}/share/jumpwright/web SYMBOLIC)
install(DIRECTORY ${wasm_build}/player/ DESTINATION share/jumpwright/web COMPONENT editor)
