if(NOT BIOTOPE_DASHBOARD)
  return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Charts LinguistTools Quick Svg Widgets)
set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
file(GLOB headers CONFIGURE_DEPENDS */*.hpp)
file(GLOB icons CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" icons/*.svg)
file(GLOB_RECURSE views CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/qml/*.qml")

# The folders under qml/ are for readers: in the module all views are side by side.
foreach(view IN LISTS views)
  get_filename_component(name "${view}" NAME)
  set_source_files_properties("${view}" PROPERTIES QT_RESOURCE_ALIAS "${name}")
endforeach()
set_source_files_properties("${PROJECT_SOURCE_DIR}/qml/Theme.qml" PROPERTIES QT_QML_SINGLETON_TYPE TRUE)

qt_add_library(biotope_dashboard STATIC ${sources} ${headers})
qt_add_qml_module(biotope_dashboard
  URI Biotope VERSION 1.0 RESOURCE_PREFIX /qt/qml OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/qml/Biotope"
  NO_CACHEGEN DEPENDENCIES QtQuick QML_FILES ${views} RESOURCES ${icons})

file(GLOB translations CONFIGURE_DEPENDS translations/*.ts)
qt_add_translations(biotope_dashboard TS_FILES ${translations} RESOURCE_PREFIX /translations LRELEASE_OPTIONS -silent)

file(GLOB lessons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/configs/lessons/*.md")
biotope_data_files(share/biotope/lessons ${lessons})
file(GLOB texts CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/plugins/translations/*.ts")
biotope_data_files("${BIOTOPE_PLUGIN_DIR}" ${texts})

# Qt's type registration includes each header by its bare name.
list(TRANSFORM headers REPLACE "/[^/]*$" "" OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)
target_include_directories(biotope_dashboard PRIVATE ${folders})
target_link_libraries(biotope_dashboard PUBLIC biotope_remote biotope_script biotope_session biotope_sweep biotope_tournament
  Qt6::Charts Qt6::Quick Qt6::Svg Qt6::Widgets)
biotope_warnings(biotope_dashboard)
biotope_batched(biotope_dashboard)
if(NOT MSVC AND NOT BIOTOPE_PRECOMPILE) # the hot loops are all in core
  target_compile_options(biotope_dashboard PRIVATE -O1)
endif()

qt_add_executable(biotope-dashboard WIN32 main.cpp)
target_link_libraries(biotope-dashboard PRIVATE biotope_dashboard biotope_dashboardplugin)
add_dependencies(biotope-dashboard biotope-worker biotope_plugins)
biotope_warnings(biotope-dashboard)
set_target_properties(biotope-dashboard PROPERTIES BIOTOPE_USES_QT ON)
install(TARGETS biotope-dashboard)
