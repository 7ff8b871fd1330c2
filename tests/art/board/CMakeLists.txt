target_sources(art_tests PRIVATE board_test.cpp signposts_test.cpp)
