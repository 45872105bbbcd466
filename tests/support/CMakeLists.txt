biotope_library(biotope_test_support . PUBLIC biotope_run PRIVATE ${BIOTOPE_LIBUV})
target_compile_options(biotope_test_support PRIVATE ${BIOTOPE_UNOPTIMISED})
set_source_files_properties(places.cpp PROPERTIES COMPILE_DEFINITIONS
  "SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";BUILD_DIR=\"${PROJECT_BINARY_DIR}\"")

# Linked into every test program, whether or not it calls anything here.
add_library(biotope_test_environment OBJECT environment/environment.cpp)
target_link_libraries(biotope_test_environment PRIVATE biotope_base ${BIOTOPE_LIBUV})
target_sources(biotope_test_support INTERFACE $<TARGET_OBJECTS:biotope_test_environment>)
add_dependencies(biotope_test_support biotope_test_environment)
