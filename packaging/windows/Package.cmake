set(CPACK_GENERATOR ZIP NSIS)
set(CPACK_MODULE_PATH "${CMAKE_CURRENT_LIST_DIR}") # for NSIS.template.in
list(APPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_LIST_DIR}")
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
cmake_path(NATIVE_PATH CMAKE_CURRENT_SOURCE_DIR CPACK_BIOTOPE_PACKAGING)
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

if(BIOTOPE_DASHBOARD)
  target_link_libraries(biotope-dashboard PRIVATE biotope_icon)
  include("${CMAKE_CURRENT_LIST_DIR}/CarryQt.cmake")
endif()
