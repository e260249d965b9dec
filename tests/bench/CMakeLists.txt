set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)

add_library(jw_bench STATIC EXCLUDE_FROM_ALL support/bench.cpp)
jw_configure(jw_bench tests/bench/support)
target_link_libraries(jw_bench PUBLIC jw_testing)
add_custom_target(benchmarks)

# One program for a folder, named bench_FOLDER, that prints rows of the table of "./dev bench".
function(jw_benchmark folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "QT" "LINK")
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_executable(bench_${folder} EXCLUDE_FROM_ALL ${sources})
    jw_use_qt(bench_${folder} ${arg_QT} headers)
    jw_configure(bench_${folder} tests/bench/${folder} ${headers})
    target_link_libraries(bench_${folder} PRIVATE jw_bench ${arg_LINK})
    add_dependencies(benchmarks bench_${folder})
endfunction()

jw_benchmark(files QT Gui LINK jw_formats)

jw_benchmark(limits QT Gui LINK jw_document PkgConfig::Zstd)
target_sources(bench_limits PRIVATE ../app/commands/past_limits.cpp ../app/commands/workspace.cpp)

add_subdirectory(sim/plain)
jw_benchmark(sim QT Core LINK jw_sim plain_box2d)

jw_benchmark(replay QT Core LINK jw_solver jw_play)

jw_benchmark(solver QT Core LINK jw_solver)

jw_benchmark(mend QT Core LINK jw_solver)

jw_benchmark(view QT Gui LINK jw_hosts_qt)

jw_benchmark(editor QT Widgets LINK jw_window_driver)

jw_benchmark(playtest QT Widgets LINK jw_window_driver)

jw_benchmark(painting QT Widgets LINK jw_window_driver)

jw_benchmark(web QT Gui LINK jw_sim)

add_dependencies(benchmarks jumpwright)
