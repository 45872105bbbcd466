set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
# Tests spend their time in the code that they test, so optimising them would only slow the build.
set(BIOTOPE_UNOPTIMISED $<IF:$<CXX_COMPILER_ID:MSVC>,/Od,-O0>)

# A cross build has only the window's tests, which the target window_tests builds. The trials check the rest.
if(CMAKE_CROSSCOMPILING)
  add_subdirectory(/usr/src/googletest googletest EXCLUDE_FROM_ALL SYSTEM)
  foreach(folder dashboard faulty support)
    add_subdirectory(${folder} EXCLUDE_FROM_ALL)
  endforeach()
  return()
endif()

find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# biotope_test(NAME SOURCES file... [LINK library...] [NEEDS target...] [LABEL label])
# One GoogleTest program. LABEL is `unit`, which the sanitizer builds run too, unless given.
function(biotope_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "LABEL" "SOURCES;LINK;NEEDS")
  if(NOT arg_LABEL)
    set(arg_LABEL unit)
  endif()
  add_executable(${name} ${arg_SOURCES})
  target_compile_options(${name} PRIVATE ${BIOTOPE_UNOPTIMISED})
  target_link_libraries(${name} PRIVATE biotope_test_support GTest::gmock GTest::gtest_main ${arg_LINK})
  biotope_batched(${name})
  if(arg_NEEDS)
    add_dependencies(${name} ${arg_NEEDS})
  endif()
  if(NOT TARGET ${arg_LABEL}_tests)
    add_custom_target(${arg_LABEL}_tests)
  endif()
  add_dependencies(${arg_LABEL}_tests ${name})
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
    PROPERTIES LABELS ${arg_LABEL} TIMEOUT 600 ENVIRONMENT RC_PARAMS=seed=1)
endfunction()

biotope_subdirectories()
