add_test(NAME install
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/install_test" "${CMAKE_COMMAND}" "${PROJECT_BINARY_DIR}" ${PROJECT_VERSION}
)
set_tests_properties(install PROPERTIES TIMEOUT 600)
