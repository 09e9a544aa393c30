cmake_minimum_required(VERSION 3.22)
project(Nibble VERSION 0.1.0 LANGUAGES CXX)

option(NIBBLE_TESTS "Configure the tests" ON)
option(NIBBLE_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

# moc 6.4 cannot parse GCC's <concepts>; defining its include guard makes moc pass over it.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

include(cmake/targets.cmake)
include(cmake/dependencies.cmake)

add_subdirectory(core)
add_subdirectory(gpu)
add_subdirectory(app)
add_subdirectory(packaging)
if(NIBBLE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
