biotope_test(run_tests SOURCES expression_test.cpp records_test.cpp run_test.cpp samples_test.cpp saved_run_test.cpp
  LINK rapidcheck NEEDS biotope_plugins)
