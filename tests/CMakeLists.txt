find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(puzzlescope_test_support STATIC)
puzzlescope_add_folders(puzzlescope_test_support support)
target_link_libraries(puzzlescope_test_support PUBLIC puzzlescope_ui Qt6::Test)
target_precompile_headers(puzzlescope_test_support PRIVATE <QtTest> <QtWidgets> <random> <span>)

file(GLOB programs CONFIGURE_DEPENDS */*_test.cpp bench/*_bench.cpp)
foreach(source IN LISTS programs)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} UNITY_BUILD OFF)
    target_link_libraries(${name} PRIVATE puzzlescope_test_support)
    target_precompile_headers(${name} REUSE_FROM puzzlescope_test_support)
    if(name MATCHES "_test$")
        add_test(NAME ${name} COMMAND ${name})
        # Each test has a home of its own, away from the user's settings and cache.
        set(home ${CMAKE_CURRENT_BINARY_DIR}/home/${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT
            "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;XDG_CONFIG_HOME=${home};XDG_CACHE_HOME=${home};PUZZLESCOPE=$<TARGET_FILE:puzzlescope>")
    endif()
endforeach()
