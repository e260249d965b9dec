find_package(box2d 2.4 REQUIRED)
find_package(tinyxml2 REQUIRED)

jw_room(level)
jw_room(xml USES level PRIVATE tinyxml2::tinyxml2)
jw_room(sim USES level PUBLIC box2d::box2d)

if(NOT JW_EDITOR AND NOT JW_TESTS)
    return()
endif()

find_package(Threads REQUIRED)

jw_room(replay USES sim PUBLIC Threads::Threads)

jw_room(solver USES replay)

jw_room(draw USES sim)

if(JW_EDITOR)
    find_package(Qt6 6.4 REQUIRED GLOBAL COMPONENTS Core Gui OpenGL Svg Widgets)
    jw_room(view QT Gui USES draw replay PUBLIC Qt6::OpenGL Qt6::Svg)
    jw_embed(jw_view art)
endif()
