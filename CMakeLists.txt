cmake_minimum_required(VERSION 3.22)
project(Puzzlescope VERSION 0.1.0 LANGUAGES CXX)

option(PUZZLESCOPE_WERROR "Treat compiler warnings as errors" OFF)
option(PUZZLESCOPE_FUZZ "Link the fuzz targets with libFuzzer, which needs Clang" OFF)
option(PUZZLESCOPE_TESTS "Build the tests and benchmarks" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Svg)
find_package(Threads REQUIRED)

find_program(CCACHE ccache)
if(CCACHE AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
    # Without the sloppiness, ccache gives up on every file that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

# -O3 compiles slower, runs no faster here, and makes GCC 12 warn falsely inside std::string.
string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    # Clang's -Wconversion includes sign conversions and GCC's does not: hold both to one standard.
    add_compile_options(-Wall -Wextra -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers)
endif()
if(PUZZLESCOPE_WERROR)
    add_compile_options($<IF:$<BOOL:${MSVC}>,/WX,-Werror>)
endif()

# Adds every source file under the given folders. Each folder is a unity group, which only lint turns on.
function(puzzlescope_add_folders target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    foreach(folder IN LISTS ARGN)
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        string(MAKE_C_IDENTIFIER ${folder} group)
        target_sources(${target} PRIVATE ${sources})
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)

if(PUZZLESCOPE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
