find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Clipper REQUIRED IMPORTED_TARGET GLOBAL polyclipping)
pkg_check_modules(Zstd REQUIRED IMPORTED_TARGET GLOBAL libzstd)
pkg_check_modules(Zip REQUIRED IMPORTED_TARGET GLOBAL libzip)

jw_room(outlines USES level PRIVATE PkgConfig::Clipper)

jw_room(sheets USES level)

jw_room(formats QT Gui USES xml json hosts/qt outlines
    PRIVATE PkgConfig::Zip PkgConfig::Zstd ZLIB::ZLIB nlohmann_json::nlohmann_json)
find_path(JW_STB stb_rect_pack.h PATH_SUFFIXES stb REQUIRED)
target_include_directories(jw_formats SYSTEM PRIVATE ${JW_STB})
jw_embed(jw_formats engines)
jw_embed(jw_formats art)

jw_room(document QT Gui USES formats)

jw_room(operations QT Gui USES document)

jw_room(tools QT Gui USES operations)

jw_room(workbench QT Widgets USES document)

jw_room(canvas QT Widgets USES tools workbench)

jw_room(panels QT Widgets USES canvas sheets)

jw_room(playtest QT Widgets USES canvas solver)
