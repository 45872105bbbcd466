if(NOT BIOTOPE_DASHBOARD)
  return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Charts Quick Svg Test Widgets)

add_library(biotope_test_window STATIC other_program.cpp screen_checks.cpp window.cpp)
target_compile_options(biotope_test_window PRIVATE ${BIOTOPE_UNOPTIMISED})
target_link_libraries(biotope_test_window
  PUBLIC biotope_test_support biotope_dashboard biotope_dashboardplugin GTest::gtest PRIVATE Qt6::Test)

# One program and one ctest entry, so that the tests share a display, the catalog's cache and the thumbnails.
file(GLOB tests CONFIGURE_DEPENDS *_test.cpp)
add_executable(dashboard_test main.cpp ${tests})
target_compile_options(dashboard_test PRIVATE ${BIOTOPE_UNOPTIMISED})
target_link_libraries(dashboard_test PRIVATE biotope_test_window GTest::gmock)
biotope_batched(dashboard_test)
set_target_properties(dashboard_test PROPERTIES BIOTOPE_USES_QT ON)
add_dependencies(dashboard_test biotope biotope-dashboard faulty_faulty)
if(LINUX)
  add_dependencies(dashboard_test faulty_shipping)
endif()
add_custom_target(window_tests DEPENDS dashboard_test)
if(NOT LINUX)
  add_test(NAME dashboard COMMAND dashboard_test)
  set_tests_properties(dashboard PROPERTIES LABELS window TIMEOUT 3600)
  return()
endif()

# Without -noreset the server signals xvfb-run when the last client leaves, which can make it exit with 5.
set(with_display xvfb-run -a -s "-screen 0 1920x1080x24 -noreset")
add_test(NAME dashboard COMMAND ${with_display} $<TARGET_FILE:dashboard_test>)
set_tests_properties(dashboard PROPERTIES LABELS window TIMEOUT 1800)

add_executable(dashboard_bench bench.cpp)
target_compile_options(dashboard_bench PRIVATE ${BIOTOPE_UNOPTIMISED})
target_link_libraries(dashboard_bench PRIVATE biotope_test_window)
add_dependencies(dashboard_bench biotope)
add_custom_target(bench-dashboard USES_TERMINAL VERBATIM DEPENDS dashboard_bench
  COMMAND "${CMAKE_COMMAND}" -E env QT_QUICK_BACKEND=software ${with_display} $<TARGET_FILE:dashboard_bench>)
