file(GLOB sources CONFIGURE_DEPENDS "*.cpp")
add_executable(biotope ${sources})
target_link_libraries(biotope PRIVATE biotope_run CLI11::CLI11)
# CLI11 takes long to optimise, and parses a few words once.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS $<IF:$<CXX_COMPILER_ID:MSVC>,/Od,-O0>)
biotope_warnings(biotope)
add_dependencies(biotope biotope-worker biotope_plugins)
install(TARGETS biotope)
