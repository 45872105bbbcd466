biotope_test(experiment_tests SOURCES experiment_test.cpp LINK biotope_sweep NEEDS biotope-worker biotope_plugins faulty_faulty)
biotope_test(sweep_tests SOURCES sweep_test.cpp export_test.cpp LINK biotope_sweep NEEDS biotope faulty_faulty
  LABEL system)

if(TARGET biotope-mpi)
  target_sources(sweep_tests PRIVATE mpi_test.cpp)
  set_source_files_properties(mpi_test.cpp PROPERTIES COMPILE_DEFINITIONS "MPIRUN=\"${MPIEXEC_EXECUTABLE}\"")
  add_dependencies(sweep_tests biotope-mpi)
endif()
