add_library(Jumpwright::runtime ALIAS jw_runtime)
if(LINUX)
    include(c/library.cmake)
endif()

# A game that adds this tree to its own build installs none of it.
if(NOT PROJECT_IS_TOP_LEVEL)
    return()
endif()

if(WASI)
    add_subdirectory(web)
    return()
endif()

include(cmake/install_runtime.cmake)
if(JW_EDITOR AND JW_WEB_PLAYER)
    include(cmake/web_player.cmake)
endif()
if(JW_EDITOR)
    include(cmake/install_editor.cmake)
    include(cmake/debian_packages.cmake)
endif()
