add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -fvisibility=hidden)
if(NIBBLE_WERROR)
    add_compile_options(-Werror)
endif()

# Users build from source, so compile time is part of the first run: in a Release build each target asks only for the
# optimisation that it gains from. A packager's own flags rule everywhere but in the kernels.
set(CMAKE_CXX_FLAGS_RELEASE "-DNDEBUG")
function(nibble_optimise target level)
    if(level EQUAL 3)
        target_compile_options(${target} PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O3>)
    else()
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O${level}>)
    endif()
endfunction()

# nibble_library(FOLDER [OPTIMISE 0..3] [UNITY sources] [PUBLIC libraries...] [PRIVATE libraries...])
# Makes the static library nibble_FOLDER from every source below FOLDER. With UNITY, so many sources are compiled at a
# time, since reading the headers is most of the work.
function(nibble_library folder)
    cmake_parse_arguments(ARG "" "OPTIMISE;UNITY" "PUBLIC;PRIVATE" ${ARGN})
    if(NOT DEFINED ARG_OPTIMISE)
        set(ARG_OPTIMISE 1)
    endif()
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_library(nibble_${folder} STATIC ${sources})
    if(ARG_UNITY)
        set_target_properties(nibble_${folder} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE ${ARG_UNITY})
    endif()
    target_include_directories(nibble_${folder} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(nibble_${folder} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
    nibble_optimise(nibble_${folder} ${ARG_OPTIMISE})
endfunction()
