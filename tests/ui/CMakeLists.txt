pegs_tests(ui SOURCES loop_test.cpp stage_test.cpp text_field_test.cpp text_test.cpp worker_test.cpp USES pegs_ui)
