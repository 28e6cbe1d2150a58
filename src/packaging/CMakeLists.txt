# What is installed, and the Debian package of it.
add_library(tilescope_packaging STATIC completion.c icon.c manual.c template.c)
target_include_directories(tilescope_packaging PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(tilescope_packaging PUBLIC tilescope_cli)

# A sanitized build is never installed, and on some kernels its programs start only under setarch.
if(TILESCOPE_SANITIZE)
    return()
endif()

include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATAROOTDIR})

add_executable(tilescope_packager main.c)
target_link_libraries(tilescope_packager PRIVATE tilescope_packaging)

# Makes the file `name` from name.in. Further arguments go to install().
function(install_filled name)
    set(template ${CMAKE_CURRENT_SOURCE_DIR}/${name}.in)
    add_custom_command(OUTPUT ${name} COMMAND tilescope_packager fill ${template} ${name}
                       DEPENDS tilescope_packager ${template} VERBATIM)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name} ${ARGN})
    set(made ${made} ${name} PARENT_SCOPE)
endfunction()

install_filled(tilescope.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install_filled(tilescope.bash DESTINATION ${data}/bash-completion/completions RENAME tilescope)
install_filled(tilescope.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
foreach(side 48 256)
    add_custom_command(OUTPUT ${side}.png COMMAND tilescope_packager icon ${side} ${side}.png
                       DEPENDS tilescope_packager VERBATIM)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${side}.png
            DESTINATION ${data}/icons/hicolor/${side}x${side}/apps RENAME tilescope.png)
    list(APPEND made ${side}.png)
endforeach()
add_custom_target(installed_files ALL DEPENDS ${made})

install(TARGETS tilescope RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR})
install(FILES tilescope.desktop DESTINATION ${data}/applications)
install(FILES copyright ${PROJECT_SOURCE_DIR}/fonts/Inter-LICENSE.txt
              ${PROJECT_SOURCE_DIR}/fonts/JetBrainsMono-LICENSE.txt
        DESTINATION ${CMAKE_INSTALL_DOCDIR})

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/before_packing.cmake)
set(CPACK_PACKAGE_VENDOR Tilescope)
set(CPACK_PACKAGE_CONTACT Tilescope)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "watch search algorithms solve sliding-tile puzzles")
set(CPACK_PACKAGE_DESCRIPTION
    "Tilescope shows how breadth-first, depth-first, A*, IDA* and other searches
solve the 8-puzzle and its larger kin: one at a time, in a race, or step by
step in the search tree. It checks homework counts, saves figures for slides,
and has a command line that gives the same numbers.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
