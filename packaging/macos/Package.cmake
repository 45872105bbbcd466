if(NOT BIOTOPE_DASHBOARD)
  set(CPACK_GENERATOR TGZ)
  return()
endif()

# The app's Contents folder is an installation like any other, whose programs are in MacOS: the preset sees to that.
set(CPACK_GENERATOR DragNDrop)
set(CPACK_PACKAGING_INSTALL_PREFIX /Biotope.app/Contents)
set(CPACK_DMG_VOLUME_NAME Biotope)
configure_file("${CMAKE_CURRENT_LIST_DIR}/Info.plist.in" Info.plist @ONLY)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/Info.plist" DESTINATION .)
install(FILES icons/biotope.icns DESTINATION Resources)

find_package(Qt6 REQUIRED COMPONENTS Core)
set_target_properties(biotope-dashboard PROPERTIES INSTALL_RPATH @executable_path/../Frameworks)
install(CODE "
  get_filename_component(app \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}\" DIRECTORY)
  if(app MATCHES \"[.]app$\")
    execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND \"$<TARGET_FILE:Qt6::macdeployqt>\" \"\${app}\"
      \"-qmldir=${PROJECT_SOURCE_DIR}/qml\" \"-qmlimport=${PROJECT_BINARY_DIR}/qml\"
      \"-libpath=${QT6_INSTALL_PREFIX}/${QT6_INSTALL_LIBS}\")
  endif()")
