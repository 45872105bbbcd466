biotope_bundled_plugin(life-c SOURCES life-c/life.c PRESETS "${PROJECT_SOURCE_DIR}/configs/life-c/soup.yaml")
set_target_properties(life-c PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)

biotope_bundled_plugin(wolf-sheep SOURCES wolf-sheep/wolf_sheep.cpp
  PRESETS "${PROJECT_SOURCE_DIR}/configs/wolf-sheep/cycles.yaml")

# What `biotope new-plugin` writes, compiled here too so that it is held to our warnings.
add_library(scaffold_rules OBJECT scaffold/rules.cpp)
target_link_libraries(scaffold_rules PRIVATE Biotope::sdk)
biotope_warnings(scaffold_rules)
