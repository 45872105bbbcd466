biotope_library(biotope_test_support . PUBLIC biotope_run PRIVATE PkgConfig::uv)
target_compile_options(biotope_test_support PRIVATE ${BIOTOPE_UNOPTIMISED})
set_source_files_properties(places.cpp PROPERTIES COMPILE_DEFINITIONS
  "SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";BUILD_DIR=\"${PROJECT_BINARY_DIR}\"")
