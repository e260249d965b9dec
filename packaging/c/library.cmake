# libjumpwright.so: the runtime, of which only the C functions show. A game that adds this tree builds it if it links it.
add_library(jw_c SHARED $<TARGET_OBJECTS:jw_runtime>)
add_library(Jumpwright::c ALIAS jw_c)
set(exports ${CMAKE_CURRENT_LIST_DIR}/exports.map)
target_include_directories(jw_c INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/game/runtime/include>)
target_link_libraries(jw_c PRIVATE jw_session)
target_link_options(jw_c PRIVATE LINKER:--version-script=${exports} LINKER:--gc-sections)
# SOVERSION changes only when a program built with an earlier jumpwright.h would break.
set_target_properties(jw_c PROPERTIES OUTPUT_NAME jumpwright EXPORT_NAME c VERSION ${PROJECT_VERSION} SOVERSION 0
    LINKER_LANGUAGE CXX LINK_DEPENDS ${exports} EXCLUDE_FROM_ALL $<NOT:$<BOOL:${PROJECT_IS_TOP_LEVEL}>>)
