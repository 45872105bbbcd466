# The library that the Python package loads. setup.py puts it in the wheel, with the programs and the plugins.
file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
add_library(biotope-python SHARED ${sources})
set_target_properties(biotope-python PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
target_link_libraries(biotope-python PRIVATE biotope_remote biotope_sweep)
biotope_warnings(biotope-python)
biotope_batched(biotope-python)
add_dependencies(biotope-python biotope biotope-worker biotope_plugins)
install(TARGETS biotope-python EXCLUDE_FROM_ALL
  LIBRARY DESTINATION bin COMPONENT python RUNTIME DESTINATION bin COMPONENT python)
