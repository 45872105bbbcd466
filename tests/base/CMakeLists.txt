biotope_test(base_tests SOURCES text_test.cpp files_test.cpp)
