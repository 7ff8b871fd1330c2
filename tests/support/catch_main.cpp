#if PEGS_CATCH_VERSION >= 3
#include <catch2/catch_session.hpp>
#else
#define CATCH_CONFIG_RUNNER
#include <catch2/catch.hpp>
#endif

#include "support/process.hpp"

// NOLINTNEXTLINE(bugprone-exception-escape): Catch2 catches what the tests throw.
int main(int argc, char** argv) {
    // The programs that tests start speak English, whatever the caller speaks.
    pegs::test::set_variable("LANGUAGE", "en");
    return Catch::Session().run(argc, argv);
}
