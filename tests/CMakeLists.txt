set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

add_library(jw_testing STATIC support/testing.cpp)
jw_configure(jw_testing tests/support)
target_link_libraries(jw_testing PUBLIC jw_xml Qt6::Test)
set_source_files_properties(support/testing.cpp PROPERTIES COMPILE_DEFINITIONS JW_SOURCE="${PROJECT_SOURCE_DIR}")

# One program for a folder, named test_FOLDER, and one CTest test for each NAME_test.cpp in it, named FOLDER/NAME.
# QT is Core, Gui (drawing without a screen) or Widgets (under an X server of its own).
function(jw_tests folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "PROGRAM" "QT" "LINK")
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    if(WIN32)
        list(FILTER sources EXCLUDE REGEX "_posix_test\\.cpp$")
    else()
        list(FILTER sources EXCLUDE REGEX "_windows_test\\.cpp$")
    endif()
    string(REPLACE "/" "_" target test_${folder})
    add_executable(${target} ${sources})
    jw_use_qt(${target} ${arg_QT} headers)
    jw_configure(${target} tests/${folder} ${headers} <QTest>)
    target_link_libraries(${target} PRIVATE jw_test_main_${arg_QT} ${arg_LINK})
    if(arg_PROGRAM)
        add_dependencies(${target} jumpwright)
    endif()
    set(launcher "")
    if(CMAKE_CROSSCOMPILING)
        set(launcher ${CMAKE_CROSSCOMPILING_EMULATOR})
    elseif(arg_QT STREQUAL "Widgets" AND LINUX)
        set(launcher ${CMAKE_CURRENT_SOURCE_DIR}/support/with-display)
    endif()
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        get_filename_component(stem ${source} NAME_WE)
        string(REGEX REPLACE "_test$" "" name ${stem})
        add_test(NAME ${folder}/${name} COMMAND ${launcher} $<TARGET_FILE:${target}> ${name})
        set_tests_properties(${folder}/${name} PROPERTIES TIMEOUT 900 SKIP_RETURN_CODE 77)
    endforeach()
endfunction()

function(jw_test_main level)
    add_library(jw_test_main_${level} STATIC support/test_main.cpp)
    jw_configure(jw_test_main_${level} tests/support)
    target_link_libraries(jw_test_main_${level} PUBLIC jw_testing Qt6::${level})
endfunction()

jw_test_main(Core)

jw_tests(game/base QT Core)

jw_tests(game/level QT Core)

jw_tests(game/xml QT Core)

jw_tests(game/project QT Core LINK jw_project jw_runtime)

jw_tests(game/sim QT Core LINK jw_sim)

jw_tests(game/session QT Core LINK jw_session)

jw_tests(game/runtime QT Core LINK jw_runtime)

jw_tests(game/replay QT Core LINK jw_replay)

jw_tests(game/solver QT Core LINK jw_solver)
target_sources(test_game_solver PRIVATE game/sim/seeded_level.cpp)

jw_tests(game/audio QT Core LINK jw_audio)

jw_tests(game/draw QT Core LINK jw_draw)

jw_tests(game/play QT Core LINK jw_play)

# The build's check of includes, on a room that has Qt as if it might not.
add_test(NAME game/qt_is_refused COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/game/hosts/qt -DALLOWED=game
    -P ${PROJECT_SOURCE_DIR}/packaging/cmake/check_includes.cmake)
set_tests_properties(game/qt_is_refused PROPERTIES PASS_REGULAR_EXPRESSION "#include[ \n]+<QImage>")

if(NOT JW_EDITOR)
    return()
endif()

jw_test_main(Gui)
jw_test_main(Widgets)

jw_tests(game/hosts/qt QT Widgets LINK jw_hosts_qt)

jw_tests(game/hosts/qt/audio QT Core LINK jw_hosts_qt)

jw_tests(game/json QT Core LINK jw_json)

jw_tests(editor/outlines QT Core LINK jw_outlines)

jw_tests(editor/formats/engines QT Gui LINK jw_formats)

jw_tests(editor/formats/tiled QT Gui LINK jw_formats)

jw_tests(editor/formats/paths QT Gui LINK jw_formats)

# The rest drive X11, shells and browsers.
if(WIN32)
    add_subdirectory(windows)
    return()
endif()

add_subdirectory(game/hosts/web)

jw_tests(editor/document QT Gui LINK jw_document)

jw_tests(editor/tools QT Gui LINK jw_tools)

# Drives the real window; shared by the tests that need one.
file(GLOB driver CONFIGURE_DEPENDS support/window/*.cpp support/window/*.h)
add_library(jw_window_driver STATIC ${driver})
jw_configure(jw_window_driver tests/support)
target_link_libraries(jw_window_driver PUBLIC jw_window jw_testing)

jw_tests(editor/canvas QT Widgets LINK jw_window_driver)

jw_tests(editor/panels QT Widgets LINK jw_window_driver)

jw_tests(editor/project QT Widgets LINK jw_window_driver PROGRAM)

jw_tests(editor/sheets QT Widgets LINK jw_window_driver PROGRAM)

jw_tests(editor/playtest QT Widgets LINK jw_window_driver PROGRAM)

jw_tests(editor/soak QT Widgets LINK jw_window_driver)

jw_tests(app/window QT Widgets LINK jw_window_driver PROGRAM)

jw_tests(app/commands QT Gui LINK jw_commands jw_document PkgConfig::Zstd Qt6::Svg PROGRAM)

# Every build compiles it, so that it cannot rot; only the preset "fuzz" has the libFuzzer to link it with.
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    add_executable(fuzz_readers fuzz/readers.cpp)
    target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
else()
    add_library(fuzz_readers OBJECT fuzz/readers.cpp)
endif()
jw_configure(fuzz_readers tests/fuzz)
target_link_libraries(fuzz_readers PRIVATE jw_formats)

add_subdirectory(bench)
