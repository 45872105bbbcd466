biotope_subdirectories()
