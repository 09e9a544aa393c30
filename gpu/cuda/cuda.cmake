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
foreach(target IN LISTS wanted_targets)
    if(known_targets MATCHES "sm_${target}\n" AND target GREATER_EQUAL 75)
        list(APPEND targets --generate-code=arch=compute_${target},code=sm_${target})
    endif()
endforeach()
list(APPEND targets --generate-code=arch=compute_80,code=compute_80) # the first with asynchronous copies
if(NIBBLE_CUDA_TARGETS STREQUAL ptx)
    list(APPEND targets --generate-code=arch=compute_75,code=compute_75)
endif()

# An nvcc that is too old must not cost the user the whole build. One that does not know this C++ compiler may have been
# packaged with another.
file(CONFIGURE OUTPUT trial.cu CONTENT "#include \"gpu/cuda/kernels/product.h\"\n")
foreach(host_compiler "-ccbin=${CMAKE_CXX_COMPILER}" "")
    set(nvcc ${NIBBLE_NVCC} -x cu -std=c++20 -O1 ${host_compiler} -Xcompiler=-fPIC,-fvisibility=hidden -I${PROJECT_SOURCE_DIR})
    execute_process(COMMAND ${nvcc} -ptx -arch=compute_75 trial.cu WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}
        RESULT_VARIABLE nvcc_fails ERROR_VARIABLE complaint)
    if(NOT nvcc_fails)
        break()
    endif()
endforeach()

# The runtime must be this nvcc's, not that of a toolkit that was found earlier.
get_directory_property(remembered CACHE_VARIABLES)
list(FILTER remembered INCLUDE REGEX "^(CUDA_|CUDAToolkit_)")
foreach(name IN LISTS remembered)
    unset(${name} CACHE)
endforeach()
file(REAL_PATH ${NIBBLE_NVCC} CUDAToolkit_NVCC_EXECUTABLE)
find_package(CUDAToolkit 12 QUIET)
if(nvcc_fails OR NOT TARGET CUDA::cudart_static)
    set(severity WARNING)
    if(NIBBLE_WERROR)
        set(severity FATAL_ERROR)
    endif()
    message(${severity} "No CUDA module: it needs a working nvcc 12 or 13, with its static runtime. ${complaint}")
    return()
endif()

set(kernels ${CMAKE_CURRENT_BINARY_DIR}/kernel_table.o)
add_custom_command(OUTPUT ${kernels} DEPFILE ${kernels}.d COMMENT "Compiling the CUDA kernels" VERBATIM
    DEPENDS cuda/kernel_table.cpp COMMAND_EXPAND_LISTS
    COMMAND ${nvcc} ${targets} --threads 2
        "$<$<BOOL:${NIBBLE_WERROR}>:-Werror=all-warnings;-Xptxas=--warn-on-spills>"
        -MD -MF ${kernels}.d -c ${CMAKE_CURRENT_SOURCE_DIR}/cuda/kernel_table.cpp -o ${kernels})

file(GLOB sources CONFIGURE_DEPENDS cuda/*.cpp)
list(FILTER sources EXCLUDE REGEX kernel_table)
nibble_module(cuda ${sources} ${kernels})
target_link_libraries(nibble_cuda PRIVATE CUDA::cudart_static)
