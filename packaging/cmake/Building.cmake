# How everything in this tree is compiled, and where it lands. The build tree is laid out like an installation.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# From the folder above the programs; core/base/platform.cpp looks there.
set(BIOTOPE_PLUGIN_DIR "lib/biotope/plugins")

find_program(CCACHE ccache)
if(CCACHE AND NOT MSVC)
  set(settings "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" CCACHE_DEPEND=1)
  if(BIOTOPE_PRECOMPILE)
    list(APPEND settings CCACHE_PCH_EXTSUM=1 CCACHE_SLOPPINESS=pch_defines,time_macros)
    add_compile_options("SHELL:-Xclang -fno-pch-timestamp")
    # CMake would also name the header's source, by a path that ccache does not make relative.
    set(CMAKE_CXX_COMPILE_OPTIONS_USE_PCH -Xclang -include-pch -Xclang <PCH_FILE>)
  endif()
  set(CMAKE_C_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env ${settings} "${CCACHE}")
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_C_COMPILER_LAUNCHER})
endif()

if(MSVC)
  add_compile_definitions(NOMINMAX)
  add_compile_options($<$<COMPILE_LANGUAGE:C,CXX>:/bigobj> $<$<COMPILE_LANGUAGE:C,CXX>:/utf-8>)
else()
  set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
  set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
endif()

# The programs need none of the compiler's DLLs, except those that must share them with Qt.
if(MINGW)
  add_link_options($<$<NOT:$<BOOL:$<TARGET_PROPERTY:BIOTOPE_USES_QT>>>:-static>)
endif()

if(BIOTOPE_SANITIZE)
  set(CMAKE_C_FLAGS_RELEASE "-O1")
  set(CMAKE_CXX_FLAGS_RELEASE "-O1")
  add_compile_options(-fsanitize=${BIOTOPE_SANITIZE} -fno-sanitize-recover=all -gline-tables-only -gdwarf-4
                      -fdebug-compilation-dir=.)
  add_link_options(-fsanitize=${BIOTOPE_SANITIZE})
endif()

# With g++ the objects also hold what .ci/one-definition reads. The programs are linked from their ordinary code.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND NOT CMAKE_CROSSCOMPILING)
  set(BIOTOPE_TYPE_RECORDS -flto -ffat-lto-objects)
  add_link_options(-fno-lto)
endif()

# Every target that ships calls this.
function(biotope_warnings target)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W3)
  else()
    # g++ 12 sees overlaps that are not there in std::string's operator+ (its bug 105329).
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
      ${BIOTOPE_TYPE_RECORDS})
  endif()
  set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${BIOTOPE_WERROR})
endfunction()

# Lets a target's sources be compiled in batches, so that the headers that they share are read once for each batch.
# What is private to one of its sources must therefore have a name that the others do not use.
function(biotope_batched target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${BIOTOPE_UNITY} UNITY_BUILD_BATCH_SIZE 12)
endfunction()

# biotope_library(NAME FOLDER [link arguments...]): a static library of a folder's sources.
function(biotope_library name folder)
  file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC "${PROJECT_SOURCE_DIR}")
  target_link_libraries(${name} ${ARGN})
  biotope_warnings(${name})
  biotope_batched(${name})
endfunction()

# Puts a plugin's library in a folder, on every platform.
function(biotope_plugin_output target folder)
  set_target_properties(${target} PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${folder}" RUNTIME_OUTPUT_DIRECTORY "${folder}")
endfunction()

# Takes biotope_add_plugin's arguments, for a plugin that comes with Biotope.
function(biotope_bundled_plugin name)
  biotope_add_plugin(${name} ${ARGN})
  biotope_warnings(${name})
  biotope_plugin_output(${name} "${PROJECT_BINARY_DIR}/${BIOTOPE_PLUGIN_DIR}")
  install(TARGETS ${name} LIBRARY DESTINATION "${BIOTOPE_PLUGIN_DIR}" COMPONENT plugins
                          RUNTIME DESTINATION "${BIOTOPE_PLUGIN_DIR}" COMPONENT plugins)
  add_dependencies(biotope_plugins ${name})
endfunction()

# biotope_data_files(FOLDER FILE...): puts files in that folder of the build tree, and of an installation.
function(biotope_data_files folder)
  foreach(file IN LISTS ARGN)
    get_filename_component(name "${file}" NAME)
    configure_file("${file}" "${PROJECT_BINARY_DIR}/${folder}/${name}" COPYONLY)
  endforeach()
  install(FILES ${ARGN} DESTINATION "${folder}")
endfunction()

# Adds each folder here that has a CMakeLists.txt.
function(biotope_subdirectories)
  file(GLOB lists CONFIGURE_DEPENDS "*/CMakeLists.txt")
  foreach(list IN LISTS lists)
    get_filename_component(folder "${list}" DIRECTORY)
    add_subdirectory("${folder}")
  endforeach()
endfunction()
