#if PEGS_CATCH_VERSION >= 3
#include <catch2/catch_session.hpp>
#else
#define CATCH_CONFIG_RUNNER
#include <catch2/catch.hpp>
#endif

#include <cstdlib>

// NOLINTNEXTLINE(bugprone-exception-escape): Catch2 catches what the tests throw.
int main(int argc, char** argv) {
    // The programs that tests start speak English, whatever the caller speaks.
    setenv("LANGUAGE", "en", 1);
    return Catch::Session().run(argc, argv);
}
