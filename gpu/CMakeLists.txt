nibble_library(shared OPTIMISE 2 UNITY 16 PUBLIC nibble_compute)
include(vulkan/vulkan.cmake)

nibble_library(devices UNITY 16 PUBLIC nibble_runtime nibble_shared PRIVATE nibble_cpu ${CMAKE_DL_LIBS})

file(GLOB sources CONFIGURE_DEPENDS probe/*.cpp probe/*.h)
add_executable(nibble-probe ${sources})
set_target_properties(nibble-probe PROPERTIES UNITY_BUILD ON)
target_link_libraries(nibble-probe PRIVATE nibble_devices nibble_cpu)
add_dependencies(nibble-probe nibble_vulkan)
nibble_optimise(nibble-probe 1)
