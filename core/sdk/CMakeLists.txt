add_library(biotope_sdk INTERFACE)
add_library(Biotope::sdk ALIAS biotope_sdk)
set_target_properties(biotope_sdk PROPERTIES EXPORT_NAME sdk)
target_include_directories(biotope_sdk INTERFACE
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(biotope_sdk INTERFACE cxx_std_20)
# A fused multiply-add rounds differently, so results would depend on the processor.
target_compile_options(biotope_sdk INTERFACE
  $<$<OR:$<COMPILE_LANG_AND_ID:CXX,GNU,Clang,AppleClang>,$<COMPILE_LANG_AND_ID:C,GNU,Clang,AppleClang>>:-ffp-contract=off>
  $<$<COMPILE_LANG_AND_ID:CXX,MSVC>:/utf-8>)

include(cmake/BiotopePlugin.cmake)

# The package is at the same place in the build tree as in an installation, so either is a prefix for find_package.
set(package "share/cmake/Biotope")
set(built "${PROJECT_BINARY_DIR}/${package}")
include(CMakePackageConfigHelpers)
write_basic_package_version_file("${built}/BiotopeConfigVersion.cmake" COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
configure_file(cmake/BiotopeConfig.cmake "${built}" COPYONLY)
configure_file(cmake/BiotopePlugin.cmake "${built}" COPYONLY)

install(TARGETS biotope_sdk EXPORT BiotopeTargets)
export(EXPORT BiotopeTargets NAMESPACE Biotope:: FILE "${built}/BiotopeTargets.cmake")
install(EXPORT BiotopeTargets NAMESPACE Biotope:: DESTINATION "${package}" COMPONENT sdk)
install(FILES cmake/BiotopeConfig.cmake cmake/BiotopePlugin.cmake "${built}/BiotopeConfigVersion.cmake"
  DESTINATION "${package}" COMPONENT sdk)
install(DIRECTORY include/ TYPE INCLUDE COMPONENT sdk)
