# The flags, and with JW_PCH the precompiled headers, of every target of ours.
function(jw_configure target folder)
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
    if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        # Fused multiply-add would make replays differ between builds.
        target_compile_options(${target} PRIVATE
            -ffp-contract=off -Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Woverloaded-virtual
            -Wno-missing-field-initializers $<$<BOOL:${JW_WERROR}>:-Werror>)
    endif()
    if(MSVC)
        target_compile_options(${target} PRIVATE /utf-8 /bigobj /fp:precise)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # GCC 12 raises these inside std::string and std::optional for correct code.
        target_compile_options(${target} PRIVATE -Wno-restrict -Wno-maybe-uninitialized)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND folder MATCHES "^game/(sim|runtime|replay|solver|session)")
        # GCC 12 drops the rounding of doubles to floats and back once it has packed them into a vector.
        target_compile_options(${target} PRIVATE -fno-tree-vectorize)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_UNITY_BUILD)
        # In a unity batch GCC takes each source for a header, in which a file's private types would be a fault.
        target_compile_options(${target} PRIVATE -Wno-subobject-linkage)
    endif()
    if(JW_OPTIMISE AND folder MATCHES "${JW_OPTIMISE}")
        target_compile_options(${target} PRIVATE -O2)
    elseif(folder MATCHES "^tests/(app|editor|game)" AND CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        # Tests spend their time in the code under test, and compile in half the time like this.
        target_compile_options(${target} PRIVATE -O0)
    endif()
    if(JW_PCH)
        target_precompile_headers(${target} PRIVATE <algorithm> <array> <cmath> <functional> <map> <memory>
            <optional> <set> <span> <string> <unordered_map> <variant> <vector> ${ARGN})
    endif()
endfunction()

# Turns moc on for a target that uses Qt, and names the headers that are worth precompiling for it.
function(jw_use_qt target level out_headers)
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
    # CMake 3.25 does not run moc again when the glob finds a new header, unless its stamp is gone.
    file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/timestamp)
    set(headers <QCoreApplication> <QDir> <QObject> <QSettings> <QTimer>)
    if(level MATCHES "Gui|Widgets")
        list(APPEND headers <QAction> <QImage> <QKeyEvent> <QPainter>)
    endif()
    if(level STREQUAL "Widgets")
        list(APPEND headers <QApplication> <QBoxLayout> <QDialog> <QLabel> <QTreeView> <QWidget>)
    endif()
    target_link_libraries(${target} PUBLIC Qt6::${level})
    set(${out_headers} ${headers} PARENT_SCOPE)
endfunction()

# A room is a folder built as one library, jw_NAME. It may include only the rooms that it USES, and those that they
# use: check_includes.cmake fails the build otherwise.
function(jw_room name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "QT" "USES;PUBLIC;PRIVATE")
    string(REPLACE "/" "_" target jw_${name})
    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/${name})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    # NAME_windows.cpp and NAME_posix.cpp stand in for each other. The macros of <windows.h> must reach no other file.
    set(for_windows ${sources})
    list(FILTER for_windows INCLUDE REGEX "_windows\\.cpp$")
    set_source_files_properties(${for_windows} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    if(WIN32)
        list(FILTER sources EXCLUDE REGEX "_posix\\.cpp$")
    else()
        list(FILTER sources EXCLUDE REGEX "_windows\\.cpp$")
    endif()
    add_library(${target} STATIC ${sources})
    set(headers "")
    if(arg_QT)
        jw_use_qt(${target} ${arg_QT} headers)
    endif()
    jw_configure(${target} ${folder} ${headers})

    set(allowed ${folder})
    foreach(room IN LISTS arg_USES)
        string(REPLACE "/" "_" room ${room})
        get_target_property(rooms jw_${room} JW_ALLOWED)
        list(APPEND allowed ${rooms})
        target_link_libraries(${target} PUBLIC jw_${room})
    endforeach()
    list(REMOVE_DUPLICATES allowed)
    set_target_properties(${target} PROPERTIES JW_ALLOWED "${allowed}")
    target_link_libraries(${target} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    list(JOIN allowed "|" pattern)
    add_custom_command(TARGET ${target} PRE_LINK VERBATIM
        COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/${folder} "-DALLOWED=${pattern}"
                -P ${PROJECT_SOURCE_DIR}/packaging/cmake/check_includes.cmake)
endfunction()

# Fails the build of each library that calls a function whose result differs between platforms.
function(jw_require_same_bits)
    if(NOT PROJECT_IS_TOP_LEVEL OR NOT CMAKE_NM)
        return()
    endif()
    foreach(target IN LISTS ARGN)
        add_custom_command(TARGET ${target} POST_BUILD VERBATIM
            COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} -DLIBRARY=$<TARGET_FILE:${target}>
                    -P ${PROJECT_SOURCE_DIR}/packaging/cmake/check_symbols.cmake)
    endforeach()
endfunction()

# Builds a folder of resources/ into a target, under the same name: resources/art/a.svg is ":/art/a.svg".
function(jw_embed target folder)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/${folder}/*)
    qt_add_resources(${target} ${folder} PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${files})
endfunction()
