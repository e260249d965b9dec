# Scripts that try the packages under Wine. "./dev wine" makes those first, and runs CTest through with-wine.
if(NOT CMAKE_CROSSCOMPILING)
    return()
endif()
foreach(name commands installer window)
    add_test(NAME windows/${name} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh)
    set_tests_properties(windows/${name} PROPERTIES TIMEOUT 900 RUN_SERIAL ON ENVIRONMENT
        "JW_SOURCE=${PROJECT_SOURCE_DIR};JW_BUILD=${JW_HOST_BUILD};JW_NAME=jumpwright-${PROJECT_VERSION}-windows")
endforeach()
