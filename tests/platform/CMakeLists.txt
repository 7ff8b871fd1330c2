pegs_tests(platform SOURCES painting_test.cpp USES pegs_platform)
target_compile_definitions(platform_tests PRIVATE PEGS_ASSETS="${PROJECT_SOURCE_DIR}/assets")
