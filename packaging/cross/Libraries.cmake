# Our libraries, built statically from what fetch-sources.sh gathered, under the names that Dependencies.cmake gives them.
set(sources "${BIOTOPE_LIBRARY_SOURCES}")

set(CMAKE_POLICY_DEFAULT_CMP0063 NEW)
set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
foreach(option BUILD_TESTING HWY_ENABLE_CONTRIB HWY_ENABLE_EXAMPLES HWY_ENABLE_TESTS
               YAML_CPP_BUILD_CONTRIB YAML_CPP_BUILD_TOOLS)
  set(${option} OFF CACHE BOOL "")
endforeach()
foreach(name fmtlib highway libuv1 yaml-cpp)
  add_subdirectory("${sources}/${name}" "libraries/${name}" EXCLUDE_FROM_ALL SYSTEM)
endforeach()
add_library(hwy::hwy ALIAS hwy)
set(BIOTOPE_LIBUV uv_a)

# c_library(ALIAS FOLDER PATTERN...)
function(c_library alias folder)
  list(TRANSFORM ARGN PREPEND "${sources}/${folder}/")
  file(GLOB files ${ARGN})
  string(MAKE_C_IDENTIFIER "${folder}" name)
  add_library(${name} STATIC EXCLUDE_FROM_ALL ${files})
  target_include_directories(${name} SYSTEM PUBLIC "${sources}/${folder}")
  target_compile_definitions(${name} PRIVATE ZSTD_DISABLE_ASM SQLITE_OMIT_LOAD_EXTENSION)
  add_library(${alias} ALIAS ${name})
endfunction()
c_library(GIF::GIF giflib ?gif_lib.c gifalloc.c gif_err.c gif_hash.c openbsd-reallocarray.c)
c_library(PkgConfig::muparser muparser src/muParserB*.cpp src/muParserCallback.cpp src/muParserError.cpp
  src/muParserTokenReader.cpp)
target_include_directories(muparser SYSTEM PUBLIC "${sources}/muparser/include")
target_compile_definitions(muparser PUBLIC MUPARSER_STATIC)
c_library(PkgConfig::utf8proc utf8proc utf8proc.c)
target_compile_definitions(utf8proc PUBLIC UTF8PROC_STATIC)
c_library(PkgConfig::xxhash xxhash xxhash.c)
c_library(PkgConfig::zstd libzstd/lib common/*.c compress/*.c decompress/*.c)
c_library(SQLite::SQLite3 sqlite3 sqlite3.c)
c_library(ZLIB::ZLIB zlib adler32.c compress.c crc32.c deflate.c inf*.c trees.c uncompr.c zutil.c)
target_compile_definitions(zlib PRIVATE fdopen=fdopen) # or it defines that away, taking macOS for Mac OS 9

# LuaJIT's makefile first builds tools for this machine, and works in its source folder, so it gets a copy.
include(ExternalProject)
set(luajit "${PROJECT_BINARY_DIR}/libraries/luajit")
if(APPLE) # zig cannot link LuaJIT's unwinding tables, and no error of Lua's passes through our C++
  set(luajit_options XCFLAGS=-DLUAJIT_NO_UNWIND)
endif()
ExternalProject_Add(luajit_build SOURCE_DIR "${luajit}" BUILD_IN_SOURCE ON CONFIGURE_COMMAND "" INSTALL_COMMAND ""
  DOWNLOAD_COMMAND "${CMAKE_COMMAND}" -E copy_directory "${sources}/luajit" "${luajit}"
  BUILD_COMMAND make --silent -C src libluajit.a BUILDMODE=static HOST_CC=cc "CC=${CMAKE_C_COMPILER}"
    "TARGET_AR=${CMAKE_AR} rcs" TARGET_SYS=${CMAKE_SYSTEM_NAME} MACOSX_DEPLOYMENT_TARGET=12.0
    "TARGET_CFLAGS=-fPIC -ffp-contract=off" ${luajit_options}
  BUILD_BYPRODUCTS "${luajit}/src/libluajit.a")
add_library(luajit INTERFACE)
add_dependencies(luajit luajit_build)
target_include_directories(luajit SYSTEM INTERFACE "${sources}/luajit/src")
target_link_libraries(luajit INTERFACE "${luajit}/src/libluajit.a" ${CMAKE_DL_LIBS})
add_library(PkgConfig::luajit ALIAS luajit)

add_library(header_libraries INTERFACE)
target_include_directories(header_libraries SYSTEM INTERFACE "${sources}/include")
target_link_libraries(header_libraries INTERFACE $<$<PLATFORM_ID:Windows>:ws2_32>) # for Boost.Asio
# Debian's Boost would use std::unary_function, which libc++ no longer has.
target_compile_definitions(header_libraries INTERFACE $<$<PLATFORM_ID:Darwin>:BOOST_NO_CXX98_FUNCTION_BASE>)
foreach(alias Boost::headers CLI11::CLI11 FastFloat::fast_float nlohmann_json::nlohmann_json)
  add_library(${alias} ALIAS header_libraries)
endforeach()
set(STB_INCLUDE_DIR "${sources}/include/stb")
