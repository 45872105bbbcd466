set(CPACK_GENERATOR ZIP NSIS)
set(CPACK_PACKAGE_INSTALL_DIRECTORY Biotope)
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_NSIS_DISPLAY_NAME Biotope)
set(CPACK_NSIS_INSTALL_ROOT "$PROGRAMFILES64")
set(CPACK_NSIS_MUI_ICON "${CMAKE_CURRENT_SOURCE_DIR}/icons/biotope.ico")
set(CPACK_NSIS_MUI_UNIICON "${CPACK_NSIS_MUI_ICON}")
set(CPACK_NSIS_MODIFY_PATH ON)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
if(MINGW)
  set(CPACK_STRIP_FILES ON)
  set(CPACK_NSIS_DEFINES "Target amd64-unicode") # a 32-bit installer installs nothing under 64-bit Wine
else()
  include(InstallRequiredSystemLibraries)
endif()

enable_language(RC)
add_library(biotope_icon OBJECT "${CMAKE_CURRENT_LIST_DIR}/biotope.rc")
target_include_directories(biotope_icon PRIVATE icons)
target_link_libraries(biotope PRIVATE biotope_icon)

if(NOT BIOTOPE_DASHBOARD)
  return()
endif()
target_link_libraries(biotope-dashboard PRIVATE biotope_icon)

find_package(Qt6 REQUIRED COMPONENTS Core)
install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND \"$<TARGET_FILE:Qt6::windeployqt>\"
  --qmldir \"${PROJECT_SOURCE_DIR}/qml\" --qmlimport \"${PROJECT_BINARY_DIR}/qml\" --no-compiler-runtime
  --no-translations \"\${CMAKE_INSTALL_PREFIX}/bin/biotope-dashboard.exe\")")

set(CPACK_PACKAGE_EXECUTABLES biotope-dashboard Biotope)
set(CPACK_CREATE_DESKTOP_LINKS biotope-dashboard)
set(CPACK_NSIS_INSTALLED_ICON_NAME [[bin\biotope-dashboard.exe]])
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS [[
  WriteRegStr HKCR ".biotope" "" "Biotope.Run"
  WriteRegStr HKCR "Biotope.Run" "" "Biotope saved run"
  WriteRegStr HKCR "Biotope.Run\DefaultIcon" "" "$INSTDIR\bin\biotope-dashboard.exe,0"
  WriteRegStr HKCR "Biotope.Run\shell\open\command" "" '"$INSTDIR\bin\biotope-dashboard.exe" "%1"'
]])
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS [[
  DeleteRegKey HKCR ".biotope"
  DeleteRegKey HKCR "Biotope.Run"
]])
