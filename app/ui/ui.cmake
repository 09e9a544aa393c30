nibble_library(ui OPTIMISE 0 PUBLIC nibble_services Qt6::Widgets PRIVATE Qt6::Svg PkgConfig::Md4c)
