nibble_library(devices PUBLIC nibble_runtime PRIVATE nibble_cpu)
