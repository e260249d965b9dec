# Turns the SVG files of resources/ into recordings that Qt Gui plays by itself. A cross build uses the recorder of
# JW_HOST_BUILD.
if(CMAKE_CROSSCOMPILING)
    add_executable(jw_record_drawings IMPORTED GLOBAL)
    set_target_properties(jw_record_drawings PROPERTIES IMPORTED_LOCATION ${JW_HOST_BUILD}/packaging/jw_record_drawings)
else()
    add_executable(jw_record_drawings ${CMAKE_CURRENT_LIST_DIR}/main.cpp
        ${PROJECT_SOURCE_DIR}/editor/formats/desktop/windows_icon.cpp)
    set_target_properties(jw_record_drawings PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/packaging)
    jw_configure(jw_record_drawings packaging/pictures)
    target_link_libraries(jw_record_drawings PRIVATE Qt6::Svg)
endif()

# Builds them into a target: resources/icons/a.svg is ":/icons/a.pic".
function(jw_embed_drawings target folder)
    file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/${folder}/*.svg)
    set(out ${PROJECT_BINARY_DIR}/drawings)
    list(TRANSFORM sources REPLACE "^.*/(.*)\\.svg$" "${out}/${folder}/\\1.pic" OUTPUT_VARIABLE recordings)
    add_custom_command(OUTPUT ${recordings} BYPRODUCTS ${ARGN} DEPENDS jw_record_drawings ${sources} VERBATIM
        COMMAND jw_record_drawings ${out}/${folder} ${sources})
    qt_add_resources(${target} ${folder}_drawings PREFIX / BASE ${out} FILES ${recordings})
endfunction()
