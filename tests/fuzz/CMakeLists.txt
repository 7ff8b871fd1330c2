# fuzz_<name> is built from <name>_fuzzer.cpp. ./run fuzz starts it from tests/storage/<name>/samples.
function(pegs_fuzzer name)
    add_executable(fuzz_${name} ${name}_fuzzer.cpp)
    target_link_libraries(fuzz_${name} PRIVATE pegs_cli pegs_games)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endfunction()

pegs_fuzzer(board)
pegs_fuzzer(save)
pegs_fuzzer(link)
pegs_fuzzer(import)
