pegs_tests(sound SOURCES synthesiser_test.cpp USES pegs_sound)
