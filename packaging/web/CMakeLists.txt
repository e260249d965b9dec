# The web player, in the preset "wasm": the files that editor/formats/web puts into a published game.
set(host ${PROJECT_SOURCE_DIR}/game/hosts/web)
set(player ${PROJECT_BINARY_DIR}/player)

add_executable(web_module $<TARGET_OBJECTS:jw_hosts_web>)
target_link_libraries(web_module PRIVATE jw_hosts_web)
target_link_options(web_module PRIVATE -mexec-model=reactor -Wl,--strip-all,--compress-relocations)
set_target_properties(web_module PROPERTIES OUTPUT_NAME player SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${player}
    LINKER_LANGUAGE CXX)

# One plain script, since a page on a disk cannot load modules.
find_program(JW_ESBUILD esbuild REQUIRED)
file(GLOB_RECURSE scripts CONFIGURE_DEPENDS ${host}/js/*.js)
add_custom_command(OUTPUT ${player}/player.js DEPENDS ${scripts} WORKING_DIRECTORY ${host} VERBATIM
    COMMAND ${JW_ESBUILD} js/page/main.js --bundle --target=es2020 --log-level=warning --outfile=${player}/player.js)

find_package(Python3 REQUIRED)
file(GLOB catalogues ${PROJECT_SOURCE_DIR}/translations/*.ts)
file(GLOB_RECURSE speakers CONFIGURE_DEPENDS ${host}/*.cpp ${PROJECT_SOURCE_DIR}/game/play/*.cpp
    ${PROJECT_SOURCE_DIR}/game/play/*.h ${PROJECT_SOURCE_DIR}/game/session/*.cpp ${PROJECT_SOURCE_DIR}/editor/formats/web/page.cpp)
add_custom_command(OUTPUT ${player}/words.json DEPENDS gather_words.py ${catalogues} ${speakers} VERBATIM
    COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/gather_words.py ${player}/words.json ${catalogues} ${speakers})

configure_file(${host}/page.html ${player}/page.html COPYONLY)
configure_file(${PROJECT_SOURCE_DIR}/resources/icons/jumpwright.svg ${player}/icon.svg COPYONLY)

get_target_property(box2d jw_box2d JW_SOURCE)
get_target_property(tinyxml2 jw_tinyxml2 JW_SOURCE)
set(notices "This game is played by Jumpwright's web player, which contains the works below. Its levels, and any pictures\n\
and sounds of its own, are its author's.\n")
foreach(pair
        "Jumpwright;${PROJECT_SOURCE_DIR}/LICENSE"
        "Box2D, with changes;${box2d}/LICENSE"
        "TinyXML-2;${tinyxml2}/LICENSE.txt"
        "JSON for Modern C++;/usr/share/doc/nlohmann-json3-dev/copyright"
        "fast_float;/usr/share/doc/libfast-float-dev/copyright"
        "libc++, libc++abi and compiler-rt;/usr/share/doc/libc++-19-dev-wasm32/copyright"
        "wasi-libc;/usr/share/doc/wasi-libc/copyright"
        "The Apache License, to which some of those refer;/usr/share/common-licenses/Apache-2.0")
    list(POP_FRONT pair work licence)
    file(READ ${licence} text)
    string(APPEND notices "\n\n======== ${work} ========\n\n${text}")
endforeach()
file(CONFIGURE OUTPUT ${player}/licences.txt CONTENT "@notices@" @ONLY)

add_custom_target(web_player DEPENDS web_module ${player}/player.js ${player}/words.json)
