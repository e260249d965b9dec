if(JW_OWN_LIBRARIES)
    include(../packaging/cmake/own_libraries.cmake)
else()
    find_package(tinyxml2 REQUIRED)
    find_package(Threads REQUIRED)
endif()

jw_room(base PUBLIC Threads::Threads)
jw_room(level USES base)
jw_room(xml USES level PRIVATE tinyxml2::tinyxml2)
jw_room(project USES xml)
if(WASI)
    set_source_files_properties(project/disk_files.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()
jw_room(sim USES level PUBLIC jw_box2d)
jw_room(session USES project sim)
jw_room(runtime USES session)
target_include_directories(jw_runtime PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/runtime/include>)

if(NOT PROJECT_IS_TOP_LEVEL AND NOT JW_EDITOR AND NOT JW_TESTS)
    return()
endif()

jw_room(replay USES session)

jw_room(solver USES replay)

jw_room(audio USES project sim)

jw_room(draw USES sim)

jw_room(play USES replay draw audio)

# The rooms draw and play may use the C library's mathematics, for looks.
jw_require_same_bits(jw_base jw_level jw_xml jw_project jw_sim jw_runtime jw_replay jw_solver jw_session)

if(JW_EDITOR)
    find_package(nlohmann_json 3.11 REQUIRED GLOBAL)
    jw_room(json USES session PRIVATE nlohmann_json::nlohmann_json)

    find_package(Qt6 6.4 REQUIRED GLOBAL COMPONENTS Core Gui OpenGL Svg Widgets)
    find_package(ZLIB REQUIRED GLOBAL)
    jw_room(hosts/qt QT Gui USES play PUBLIC Qt6::OpenGL Qt6::Svg PRIVATE ZLIB::ZLIB)
    jw_embed(jw_hosts_qt art)
    jw_embed(jw_hosts_qt sounds)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(Vorbis REQUIRED IMPORTED_TARGET GLOBAL vorbis ogg)
    target_link_libraries(jw_hosts_qt PRIVATE PkgConfig::Vorbis)
    find_package(SDL2 QUIET GLOBAL)
    if(SDL2_FOUND)
        target_link_libraries(jw_hosts_qt PUBLIC SDL2::SDL2)
        target_compile_definitions(jw_hosts_qt PUBLIC JW_HAVE_SDL2)
        # Only its header: the program loads the library when it first has something to play.
        pkg_check_modules(Mixer QUIET SDL2_mixer)
        if(Mixer_FOUND)
            target_compile_definitions(jw_hosts_qt PUBLIC JW_HAVE_SDL2_MIXER)
        endif()
    endif()
    if(LINUX)
        pkg_check_modules(Keymap REQUIRED IMPORTED_TARGET GLOBAL xcb xkbcommon)
        target_link_libraries(jw_hosts_qt PRIVATE PkgConfig::Keymap)
    endif()
endif()
