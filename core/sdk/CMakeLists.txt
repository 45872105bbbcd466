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
