# The CUDA back end's own sources, built for the host: emulated/nibble-cuda.so. It is never installed.
set(cuda_folder ${PROJECT_SOURCE_DIR}/gpu/cuda)
set(sanitizers -fsanitize=address,alignment -fsanitize-undefined-trap-on-error)
execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libasan.so
    OUTPUT_VARIABLE sanitizer_library OUTPUT_STRIP_TRAILING_WHITESPACE)

add_library(emulator_core OBJECT emulator/fibers.cpp emulator/warp_operations.cpp)
target_include_directories(emulator_core PUBLIC ${PROJECT_SOURCE_DIR} emulator/include)
target_compile_options(emulator_core PRIVATE -O3 -fno-trapping-math)

file(GLOB host_sources CONFIGURE_DEPENDS ${cuda_folder}/*.cpp)
list(FILTER host_sources EXCLUDE REGEX kernel_table)
add_library(emulator_host OBJECT ${host_sources} emulator/grid.cpp emulator/runtime.cpp)
target_link_libraries(emulator_host PUBLIC emulator_core)
target_compile_options(emulator_host PUBLIC ${sanitizers} -O1 -fno-strict-aliasing)
set_target_properties(emulator_core emulator_host PROPERTIES AUTOMOC OFF)
set_target_properties(emulator_host PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 16)

# emulated_cuda(NAME [KERNEL_FILE RIGHT WRONG]) makes NAME/nibble-cuda.so, with that fault planted in a copy of the file.
function(emulated_cuda name)
    add_library(cuda_${name} MODULE ${cuda_folder}/kernel_table.cpp)
    target_link_libraries(cuda_${name} PRIVATE emulator_host emulator_core nibble_shared -fsanitize=address)
    set_target_properties(cuda_${name} PROPERTIES
        OUTPUT_NAME nibble-cuda PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${name} AUTOMOC OFF)
    if(ARGC GREATER 1)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${cuda_folder}/kernels/${ARGV1})
        file(READ ${cuda_folder}/kernels/${ARGV1} text)
        string(REPLACE "${ARGV2}" "${ARGV3}" text "${text}")
        file(CONFIGURE OUTPUT ${name}/gpu/cuda/kernels/${ARGV1} CONTENT "${text}" @ONLY)
        target_include_directories(cuda_${name} BEFORE PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name})
        set_target_properties(cuda_${name} PROPERTIES EXCLUDE_FROM_ALL ON EXPORT_COMPILE_COMMANDS OFF)
    endif()
endfunction()
emulated_cuda(emulated)
emulated_cuda(wrong_index halve.h "8 * lane + word + 4 * side" "8 * lane + 2 * word + side")
emulated_cuda(missing_barrier tile.h "syncBlock(); // this stage" "// this stage")

# A program that loads the module needs the sanitizer's library first. Qt's debugger would hang under it.
set(sanitized LD_PRELOAD=${sanitizer_library} ASAN_OPTIONS=detect_leaks=0 QTEST_DISABLE_STACK_DUMP=1)
nibble_tests(gpu/cuda nibble_simulated nibble_model)
add_dependencies(cuda_model_test cuda_emulated)
set_property(TEST cuda_model_test APPEND PROPERTY ENVIRONMENT ${sanitized})
foreach(order forwards backwards)
    add_test(NAME cuda_self_test_${order} COMMAND nibble-probe --device cuda --layers 0)
    set_property(TEST cuda_self_test_${order} PROPERTY ENVIRONMENT
        NIBBLE_EMULATOR=${order} NIBBLE_MODULES=${CMAKE_CURRENT_BINARY_DIR}/emulated ${sanitized})
endforeach()
