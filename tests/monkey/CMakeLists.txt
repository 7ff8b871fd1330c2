pegs_tests(monkey
    SOURCES ../scenes/access.cpp gestures.cpp monkey.cpp monkey_test.cpp
    USES pegs_scenes
)
target_compile_definitions(monkey_tests PRIVATE PEGS_SAMPLES="${PROJECT_SOURCE_DIR}/tests/storage")
