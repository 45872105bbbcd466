set(here "${CMAKE_CURRENT_LIST_DIR}")
install(FILES "${here}/biotope.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES "${here}/biotope.bash" DESTINATION share/bash-completion/completions RENAME biotope)
if(BIOTOPE_DASHBOARD)
  install(FILES "${here}/org.biotope.Biotope.desktop" DESTINATION share/applications)
  install(FILES "${here}/org.biotope.Biotope.metainfo.xml" DESTINATION share/metainfo)
  install(FILES "${here}/biotope.xml" DESTINATION share/mime/packages)
  install(FILES icons/biotope.svg DESTINATION share/icons/hicolor/scalable/apps)
  find_package(Qt6 REQUIRED COMPONENTS Core)
  set(CPACK_BIOTOPE_QT_FOLDER "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_ARCHDATA}")
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
if(NOT CPACK_PACKAGE_CONTACT) # the maintainer; without one, CPack refuses to make a .deb
  execute_process(COMMAND git log -1 "--format=%cn <%ce>" WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    OUTPUT_VARIABLE CPACK_PACKAGE_CONTACT OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
endif()
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "laboratory for artificial life on a grid")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Biotope runs worlds of evolving creatures, competing animals and many-species
Life, in a dashboard with live charts or from the command line. Further rule
sets are plugins, and the package has the SDK for writing them.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake, g++")

# What Qt loads at run time, which dpkg-shlibdeps cannot see.
file(STRINGS "${here}/qml-modules.txt" modules)
list(TRANSFORM modules PREPEND qml6-module-)
list(JOIN modules ", " modules)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "${modules}, qt6-qpa-plugins, qt6-translations-l10n, libqt6svg6, fonts-inter")
