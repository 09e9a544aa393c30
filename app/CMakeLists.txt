set(CMAKE_AUTOMOC ON)

nibble_library(services PUBLIC nibble_chat nibble_quant nibble_model nibble_devices Qt6::Core Qt6::Network Qt6::Sql)
nibble_library(cli OPTIMISE 0 PUBLIC nibble_services)
include(ui/ui.cmake)
