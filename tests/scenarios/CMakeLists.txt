biotope_library(biotope_scenarios . PUBLIC biotope_test_support PRIVATE rapidcheck)
target_compile_options(biotope_scenarios PRIVATE ${BIOTOPE_UNOPTIMISED})
