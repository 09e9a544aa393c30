find_program(NIBBLE_NVCC nvcc PATHS /usr/local/cuda/bin DOC "NVIDIA's compiler; empty to build without CUDA")
set(NIBBLE_CUDA_TARGETS all CACHE STRING "all; a compute capability such as 86; or ptx, which the driver compiles")
if(NOT NIBBLE_NVCC)
    return()
endif()

# Code for one capability also runs on the later ones of its generation, and the PTX on all that come after it.
execute_process(COMMAND ${NIBBLE_NVCC} --list-gpu-code OUTPUT_VARIABLE known_targets)
set(wanted_targets ${NIBBLE_CUDA_TARGETS})
if(NIBBLE_CUDA_TARGETS STREQUAL all)
    set(wanted_targets 75 80 90 100 120)
endif()
set(oldest 75)
foreach(target IN LISTS wanted_targets)
    if(known_targets MATCHES "sm_${target}\n" AND target GREATER_EQUAL 75)
        list(APPEND targets --generate-code=arch=compute_${target},code=sm_${target})
        if(target GREATER_EQUAL 80)
            set(oldest 80) # the first with asynchronous copies
        endif()
    endif()
endforeach()
set(nvcc ${NIBBLE_NVCC} -x cu -std=c++20 -O1 -ccbin ${CMAKE_CXX_COMPILER} -Xcompiler=-fPIC,-fvisibility=hidden)

# An nvcc that is too old, or does not know this C++ compiler, must not cost the user the whole build.
file(CONFIGURE OUTPUT trial.cu CONTENT "#include <array>\n__global__ void trial() {}\n")
execute_process(COMMAND ${nvcc} -ptx trial.cu WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}
    RESULT_VARIABLE nvcc_fails ERROR_VARIABLE complaint)
file(REAL_PATH ${NIBBLE_NVCC} CUDAToolkit_NVCC_EXECUTABLE)
find_package(CUDAToolkit 12 QUIET)
if(nvcc_fails OR NOT TARGET CUDA::cudart_static)
    message(WARNING "Building without CUDA: it needs version 12 or 13, with its static runtime. ${complaint}")
    return()
endif()

set(kernels ${CMAKE_CURRENT_BINARY_DIR}/kernel_table.o)
add_custom_command(OUTPUT ${kernels} DEPFILE ${kernels}.d COMMENT "Compiling the CUDA kernels" VERBATIM
    DEPENDS cuda/kernel_table.cpp COMMAND_EXPAND_LISTS
    COMMAND ${nvcc} ${targets} --generate-code=arch=compute_${oldest},code=compute_${oldest} --threads 2
        "$<$<BOOL:${NIBBLE_WERROR}>:-Werror=all-warnings;-Xptxas=--warn-on-spills>" -I${PROJECT_SOURCE_DIR}
        -MD -MF ${kernels}.d -c ${CMAKE_CURRENT_SOURCE_DIR}/cuda/kernel_table.cpp -o ${kernels})

file(GLOB sources CONFIGURE_DEPENDS cuda/*.cpp)
list(FILTER sources EXCLUDE REGEX kernel_table)
nibble_module(cuda ${sources} ${kernels})
target_link_libraries(nibble_cuda PRIVATE CUDA::cudart_static)
