# biotope_add_plugin(NAME SOURCES file... [PRESETS file.yaml...])
#
# Builds the plugin library NAME. Each preset is embedded in it under its file's name, and the first is the default.
# C sources reach them as BIOTOPE_PRESETS from <biotope_presets.h>; BIOTOPE_EXPORT does that itself.
function(biotope_add_plugin name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PRESETS")
  # SHARED rather than MODULE, which not every linker for macOS can make.
  add_library(${name} SHARED ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE Biotope::sdk)
  set_target_properties(${name} PROPERTIES
    PREFIX "" NO_SONAME ON C_VISIBILITY_PRESET hidden CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  if(MINGW)
    # Otherwise the library would need the compiler's own DLLs beside it.
    target_link_options(${name} PRIVATE -static)
  endif()

  if(arg_PRESETS)
    set(texts "")
    set(entries "")
    set(index 0)
    foreach(preset IN LISTS arg_PRESETS)
      get_filename_component(path "${preset}" ABSOLUTE)
      get_filename_component(stem "${preset}" NAME_WLE)
      set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
      file(READ "${path}" bytes HEX)
      string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
      string(APPEND texts "static const char biotope_preset_${index}[] = {${bytes}0};\n")
      string(APPEND entries "{\"${stem}\", biotope_preset_${index}},")
      math(EXPR index "${index} + 1")
    endforeach()
    set(folder "${CMAKE_CURRENT_BINARY_DIR}/${name}_presets")
    file(GENERATE OUTPUT "${folder}/biotope_presets.h" CONTENT "#pragma once
#include <biotope/plugin.h>
${texts}static const biotope_preset biotope_presets[] = {${entries}};
#define BIOTOPE_PRESETS BIOTOPE_ARRAY(biotope_presets)
")
    target_include_directories(${name} SYSTEM PRIVATE "${folder}")
  endif()
endfunction()
