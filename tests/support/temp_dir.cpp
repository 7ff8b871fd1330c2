#include "support/temp_dir.hpp"

#include <fstream>
#include <iterator>
#include <random>

namespace pegs::test {

// Its name is one that only a program that keeps to Unicode can open.
TempDir::TempDir() {
    do {
        path_ = std::filesystem::temp_directory_path() / u8"pegs-é測試-";
        path_ += std::to_string(std::random_device()());
    } while (!std::filesystem::create_directory(path_));
}

TempDir::~TempDir() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path TempDir::write(const std::filesystem::path& name, std::string_view bytes) const {
    std::filesystem::path file = path_ / name;
    std::filesystem::create_directories(file.parent_path());
    if (!(std::ofstream(file, std::ios::binary) << bytes << std::flush)) {
        throw std::runtime_error("cannot write " + file.string());
    }
    return file;
}

std::string TempDir::read(const std::filesystem::path& name) const {
    std::ifstream file(path_ / name, std::ios::binary);
    if (!file) {
        throw std::runtime_error("cannot read " + (path_ / name).string());
    }
    return {std::istreambuf_iterator<char>(file), {}};
}

} // namespace pegs::test
