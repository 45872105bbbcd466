add_compile_options(${BIOTOPE_PLUGIN_OPTIONS})
add_custom_target(biotope_plugins)
biotope_subdirectories()
