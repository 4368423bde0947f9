set(CMAKE_INSTALL_DOCDIR share/doc/puzzlescope)
include(GNUInstallDirs)

install(TARGETS puzzlescope)
set_target_properties(puzzlescope PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(FILES ${PROJECT_SOURCE_DIR}/README.md TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC)

if(UNIX AND NOT APPLE)
    set(id org.puzzlescope.Puzzlescope)
    install(FILES ${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES ${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
    install(FILES ${id}.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    install(FILES ${PROJECT_SOURCE_DIR}/resources/${id}.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
endif()

if(UNIX AND NOT CMAKE_CROSSCOMPILING)
    add_custom_command(OUTPUT puzzlescope.1.gz DEPENDS puzzlescope manual.cmake
        COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:puzzlescope> -DVERSION=${PROJECT_VERSION}
            -DOUTPUT=puzzlescope.1 -P ${CMAKE_CURRENT_SOURCE_DIR}/manual.cmake)
    add_custom_target(manual ALL DEPENDS puzzlescope.1.gz)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/puzzlescope.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME puzzlescope)
set(CPACK_PACKAGE_CONTACT "The Puzzlescope project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "teach recursion, backtracking and heuristic search")
set(CPACK_PACKAGE_DESCRIPTION "Solves and animates the Tower of Hanoi, the Knight's Tour and sliding-tile
puzzles, with lessons, worksheets and the marking of move logs.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps can't see what is loaded at run time: Qt's platforms, and a font to draw with.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, qt6-wayland")
include(CPack)
