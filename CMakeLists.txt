cmake_minimum_required(VERSION 3.25)
project(Biotope VERSION 1.0.0 DESCRIPTION "A laboratory for artificial life on a grid" LANGUAGES C CXX)

option(BIOTOPE_DASHBOARD "Build the Qt dashboard" ON)
option(BIOTOPE_TESTS "Build the tests and benchmarks" ON)
option(BIOTOPE_WERROR "Treat warnings in the source as errors" OFF)
set(BIOTOPE_SANITIZE "" CACHE STRING "Sanitizers, as in address,undefined")

include(GNUInstallDirs)
include(packaging/cmake/Building.cmake)
include(packaging/cmake/Dependencies.cmake)

add_subdirectory(core)
add_subdirectory(plugins)
add_subdirectory(app)
if(BIOTOPE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
