# The programs of "./dev platforms".
add_executable(print_hashes print_hashes.cpp)
jw_configure(print_hashes tests/platforms)
target_link_libraries(print_hashes PRIVATE jw_xml jw_sim)

if(JW_TESTS)
    add_executable(gather_levels gather_levels.cpp ../game/sim/seeded_level.cpp ../game/sim/hostile_level.cpp)
    jw_configure(gather_levels tests/game/sim)
    target_link_libraries(gather_levels PRIVATE jw_testing jw_sim)
endif()
