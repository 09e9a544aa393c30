nibble_library(shared OPTIMISE 2 UNITY 16 PUBLIC nibble_compute)

# nibble_module(API sources...) makes nibble-API.so, which the program loads at run time.
function(nibble_module api)
    add_library(nibble_${api} MODULE ${ARGN})
    set_target_properties(nibble_${api} PROPERTIES
        OUTPUT_NAME nibble-${api} PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/nibble
        UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 16)
    target_link_libraries(nibble_${api} PRIVATE nibble_shared ${CMAKE_DL_LIBS})
    target_link_options(nibble_${api} PRIVATE LINKER:--no-undefined)
    nibble_optimise(nibble_${api} 1)
endfunction()
include(vulkan/vulkan.cmake)
include(cuda/cuda.cmake)

nibble_library(devices UNITY 16 PUBLIC nibble_runtime nibble_shared PRIVATE nibble_cpu ${CMAKE_DL_LIBS})

file(GLOB sources CONFIGURE_DEPENDS probe/*.cpp probe/*.h)
add_executable(nibble-probe ${sources})
set_target_properties(nibble-probe PROPERTIES UNITY_BUILD ON)
target_link_libraries(nibble-probe PRIVATE nibble_devices nibble_cpu)
nibble_optimise(nibble-probe 1)
foreach(api cuda vulkan)
    if(TARGET nibble_${api})
        add_dependencies(nibble-probe nibble_${api})
        string(APPEND built_modules " ${api}")
    endif()
endforeach()
target_compile_definitions(nibble_devices PRIVATE "NIBBLE_BUILT_MODULES=\"${built_modules}\"")
