add_library(puzzlescope_ui STATIC)
puzzlescope_add_folders(puzzlescope_ui . shell panels hanoi knight tiles)
target_link_libraries(puzzlescope_ui PUBLIC puzzlescope_core Qt6::Widgets)
target_precompile_headers(puzzlescope_ui PRIVATE <QtWidgets> <cmath> <random> <span>)
qt_add_resources(puzzlescope_ui resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/theme.qss)
