# Embeds each catalogue as :/translations/nibble_LANGUAGE.qm.
file(GLOB catalogues CONFIGURE_DEPENDS nibble_*.ts)
set(compiled_catalogues)
foreach(catalogue IN LISTS catalogues)
    get_filename_component(name ${catalogue} NAME_WE)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${compiled} DEPENDS ${catalogue} VERBATIM
        COMMAND Qt6::lrelease -silent ${catalogue} -qm ${compiled})
    list(APPEND compiled_catalogues ${compiled})
endforeach()

add_library(nibble_translations STATIC)
set_target_properties(nibble_translations PROPERTIES AUTOMOC OFF LINKER_LANGUAGE CXX)
target_link_libraries(nibble_translations PRIVATE Qt6::Core)
qt_add_resources(nibble_translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${compiled_catalogues})
target_sources(nibble_translations PRIVATE ${catalogues})
