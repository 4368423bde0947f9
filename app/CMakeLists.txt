add_executable(puzzlescope)
puzzlescope_add_sources(puzzlescope .)
target_link_libraries(puzzlescope PRIVATE puzzlescope_ui)
target_compile_definitions(puzzlescope PRIVATE PUZZLESCOPE_VERSION="${PROJECT_VERSION}")
