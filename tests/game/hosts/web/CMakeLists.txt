# Each NAME_test.js is one test, which drives Chromium through games that the program publishes.
add_executable(desktop_picture desktop_picture.cpp)
jw_configure(desktop_picture tests/game/hosts/web)
target_link_libraries(desktop_picture PRIVATE jw_formats)

file(GLOB scripts CONFIGURE_DEPENDS *_test.js)
foreach(script IN LISTS scripts)
    string(REGEX REPLACE ".*/(.*)_test\\.js$" "game/hosts/web/\\1" name ${script})
    add_test(NAME ${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run ${PROJECT_BINARY_DIR} ${script})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900 SKIP_RETURN_CODE 77)
endforeach()
