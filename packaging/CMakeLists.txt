# What `cmake --install` puts down. The programs find their modules and data by these relative places, so the layout
# below the prefix is fixed, and the whole tree can move.
install(TARGETS nibble nibble-probe RUNTIME DESTINATION bin)
foreach(module nibble_vulkan nibble_cuda)
    if(TARGET ${module})
        install(TARGETS ${module} LIBRARY DESTINATION lib/nibble)
    endif()
endforeach()
install(DIRECTORY ${PROJECT_SOURCE_DIR}/resources/sample/model/ DESTINATION share/nibble/sample)

set(id zone.nibble.Nibble)
string(TIMESTAMP release_date %Y-%m-%d UTC) # heeds SOURCE_DATE_EPOCH
configure_file(desktop/${id}.metainfo.xml.in ${id}.metainfo.xml @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${id}.metainfo.xml DESTINATION share/metainfo)
install(FILES desktop/${id}.desktop DESTINATION share/applications)
install(FILES desktop/${id}.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES desktop/${id}.xml DESTINATION share/mime/packages)

install(FILES completions/nibble.bash DESTINATION share/bash-completion/completions RENAME nibble)
install(FILES completions/nibble.zsh DESTINATION share/zsh/site-functions RENAME _nibble)
install(FILES completions/nibble.fish DESTINATION share/fish/vendor_completions.d)

# The program writes its own manual page, from the table that it parses its arguments with.
if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
    add_custom_command(OUTPUT nibble.1 COMMAND nibble --manual > nibble.1 DEPENDS nibble VERBATIM)
    add_custom_target(manual ALL DEPENDS nibble.1)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/nibble.1 DESTINATION share/man/man1)
endif()
install(FILES nibble-probe.1 DESTINATION share/man/man1)

install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE third-party-notices.md
    DESTINATION share/doc/nibble)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/doc/nibble PATTERN screenshots EXCLUDE)
