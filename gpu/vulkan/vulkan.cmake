find_program(NIBBLE_GLSLC glslc REQUIRED DOC "The shader compiler; empty to build without Vulkan")
if(NOT NIBBLE_GLSLC)
    return()
endif()
find_path(NIBBLE_VOLK_FOLDER volk.c REQUIRED)

set(shader_folder ${CMAKE_CURRENT_SOURCE_DIR}/vulkan/shaders)
set(compiled_folder ${CMAKE_CURRENT_BINARY_DIR}/shaders)
set(compile_shader ${NIBBLE_GLSLC} --target-env=vulkan1.1 -O -Werror -mfmt=num)
file(GLOB shaders CONFIGURE_DEPENDS ${shader_folder}/*.comp)
file(GLOB shader_headers CONFIGURE_DEPENDS ${shader_folder}/*.glsl)

# Debian 12's compiler does not know cooperative matrices. The module then does without that shader.
file(CONFIGURE OUTPUT ${compiled_folder}/trial.comp
    CONTENT "#version 450\n#extension GL_KHR_cooperative_matrix : require\nvoid main() {}\n")
execute_process(COMMAND ${compile_shader} ${compiled_folder}/trial.comp -o -
    RESULT_VARIABLE lacks_matrices OUTPUT_QUIET ERROR_QUIET)

foreach(shader IN LISTS shaders)
    get_filename_component(name ${shader} NAME_WE)
    set(output ${compiled_folder}/${name}.inc)
    set(command ${compile_shader} ${shader} -o ${output})
    if(lacks_matrices AND name STREQUAL matrix_tile)
        set(command ${CMAKE_COMMAND} -E copy /dev/null ${output})
    endif()
    add_custom_command(OUTPUT ${output} COMMAND ${command} DEPENDS ${shader} ${shader_headers} VERBATIM)
    list(APPEND compiled_shaders ${output})
endforeach()

file(GLOB sources CONFIGURE_DEPENDS vulkan/*.cpp vulkan/*.h)
nibble_module(vulkan ${sources} ${compiled_shaders})
set_source_files_properties(vulkan/api.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(nibble_vulkan SYSTEM PRIVATE ${compiled_folder} ${NIBBLE_VOLK_FOLDER})
