# find_package(Biotope) gives the header-only target Biotope::sdk and the function biotope_add_plugin.
include("${CMAKE_CURRENT_LIST_DIR}/BiotopeTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/BiotopePlugin.cmake")
