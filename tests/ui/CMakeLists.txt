pegs_tests(ui SOURCES devices_test.cpp focus_test.cpp loop_test.cpp stage_test.cpp text_field_test.cpp text_test.cpp worker_test.cpp USES pegs_ui)
