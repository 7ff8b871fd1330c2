#pragma once

// On Windows, std::filesystem takes the bytes of a string for Latin-1. CI includes this in every file, so
// that the compiler names each path that is not made by `to_path`.
#ifndef __clang__
#include <filesystem>

template <>
[[gnu::warning("use to_path"), gnu::noipa]] inline std::filesystem::path::path(const std::string& text,
                                                                               format /*format*/)
    : path(text.c_str()) {}

template <>
[[gnu::warning("use to_path"), gnu::noipa]] inline std::filesystem::path::path(const std::string_view& text,
                                                                               format /*format*/)
    : path(text.begin(), text.end()) {}
#endif
