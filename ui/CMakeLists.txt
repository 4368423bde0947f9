add_library(puzzlescope_ui STATIC)
puzzlescope_add_folders(puzzlescope_ui . shell panels teach pictures hanoi knight tiles)
target_link_libraries(puzzlescope_ui PUBLIC puzzlescope_core Qt6::Widgets PRIVATE Qt6::Svg)
target_precompile_headers(puzzlescope_ui PRIVATE <QtWidgets> <cmath> <random> <span>)

file(GLOB lessons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/lessons/*.puzzlescope)
qt_add_resources(puzzlescope_ui resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/theme.qss ${lessons})

find_path(CGIF_INCLUDE_DIR cgif.h)
find_library(CGIF_LIBRARY cgif)
if(CGIF_INCLUDE_DIR AND CGIF_LIBRARY)
    target_include_directories(puzzlescope_ui SYSTEM PRIVATE ${CGIF_INCLUDE_DIR})
    target_link_libraries(puzzlescope_ui PRIVATE ${CGIF_LIBRARY})
    target_compile_definitions(puzzlescope_ui PRIVATE PUZZLESCOPE_GIF)
else()
    message(STATUS "cgif was not found, so this build will not write GIF")
endif()
