biotope_test(examples_test SOURCES examples_test.cpp NEEDS life-c wolf-sheep)

biotope_test(journey_test SOURCES journey_test.cpp NEEDS biotope LABEL system)
