biotope_test(containment_tests SOURCES loading_test.cpp running_test.cpp check_plugin_test.cpp
  NEEDS biotope faulty_plugins LABEL system)
