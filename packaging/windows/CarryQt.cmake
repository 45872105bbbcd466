# Installs what the dashboard needs of Qt beside it.
find_package(Qt6 REQUIRED COMPONENTS Core)

# The translations of Qt's own dialogs suit any platform.
set(translations "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}")
if(CMAKE_CROSSCOMPILING)
  set(translations "${QT_HOST_PATH}/share/qt6/translations")
endif()
foreach(language fr it ru)
  install(FILES "${translations}/qtbase_${language}.qm" DESTINATION bin/translations)
endforeach()

if(NOT CMAKE_CROSSCOMPILING)
  install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND \"$<TARGET_FILE:Qt6::windeployqt>\"
    --qmldir \"${PROJECT_SOURCE_DIR}/qml\" --qmlimport \"${PROJECT_BINARY_DIR}/qml\" --no-compiler-runtime
    --no-translations \"\${CMAKE_INSTALL_PREFIX}/bin/biotope-dashboard.exe\")")
  return()
endif()

# windeployqt is a Windows program, so a cross build names the plugins, and follows their imports for the libraries.
set(qt "${QT6_INSTALL_PREFIX}")
set(loaded "${qt}/${QT6_INSTALL_PLUGINS}/platforms/qwindows.dll")
install(FILES ${loaded} DESTINATION bin/platforms)
foreach(module QtQml QtQml/Models QtQml/WorkerScript QtQuick QtQuick/Layouts QtQuick/Templates QtQuick/Window)
  file(GLOB plugin "${qt}/${QT6_INSTALL_QML}/${module}/*.dll")
  install(FILES ${plugin} "${qt}/${QT6_INSTALL_QML}/${module}/qmldir" DESTINATION "bin/qml/${module}")
  list(APPEND loaded ${plugin})
endforeach()
install(FILES "${CMAKE_CURRENT_LIST_DIR}/qt.conf" DESTINATION bin)

# The compiler's own libraries come first: they are at least as new as Qt's copies.
set(folders "")
foreach(library libstdc++-6.dll libwinpthread-1.dll)
  execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-file-name=${library} OUTPUT_VARIABLE file)
  cmake_path(GET file PARENT_PATH folder)
  list(APPEND folders "${folder}")
endforeach()
install(CODE "
  set(folders \"${folders};${qt}/bin\")
  set(waiting \"$<TARGET_FILE:biotope-dashboard>;${loaded}\")
  set(objdump \"${CMAKE_OBJDUMP}\")
  set(strip \"${CMAKE_STRIP}\")
  include(\"${CMAKE_CURRENT_LIST_DIR}/CarryImports.cmake\")")

file(GLOB fonts /usr/share/fonts/opentype/inter/Inter-Regular.otf /usr/share/fonts/opentype/inter/Inter-*Bold.otf
  /usr/share/fonts/opentype/inter/Inter-Medium.otf)
install(FILES ${fonts} DESTINATION share/biotope/fonts)
