biotope_test(host_tests SOURCES host_test.cpp NEEDS biotope_plugins)
