# A sanitised library cannot be linked into an ordinary program, and is never packaged.
if(NOT JW_EDITOR OR CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    return()
endif()

# Each is a script, NAME.sh; common.sh says what it is given.
function(jw_script_test name)
    add_test(NAME packaging/${name} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh)
    set_tests_properties(packaging/${name} PROPERTIES TIMEOUT 1800 ${ARGN} ENVIRONMENT
        "JW_SOURCE=${PROJECT_SOURCE_DIR};JW_BUILD=${PROJECT_BINARY_DIR};CXX=${CMAKE_CXX_COMPILER}")
endfunction()

jw_script_test(make_packages FIXTURES_SETUP packages)
jw_script_test(lint_packages FIXTURES_REQUIRED packages)
jw_script_test(descriptions FIXTURES_REQUIRED packages)
jw_script_test(installed_editor FIXTURES_REQUIRED packages)
jw_script_test(wayland FIXTURES_REQUIRED packages)
jw_script_test(portable)
jw_script_test(installed_runtime)
jw_script_test(c_library)
jw_script_test(embedded_runtime)
jw_script_test(varying_functions)
jw_script_test(box2d_source)
