#include "base/mo_file.hpp"

#include <cstdint>
#include <fstream>
#include <stdexcept>

namespace pegs {
namespace {

constexpr std::size_t largest_mo_file = 4 << 20;
constexpr std::size_t mo_magic = 0x950412DE;

/// The bytes of a file. Reading past their end throws `std::out_of_range`.
class MoBytes {
public:
    explicit MoBytes(std::string bytes) : bytes_(std::move(bytes)), big_endian_(bytes_.starts_with('\x95')) {}

    std::size_t number(std::size_t at) const {
        std::size_t value = 0;
        for (std::size_t byte = 0; byte < 4; ++byte) {
            value = value << 8U | static_cast<unsigned char>(bytes_.at(at + (big_endian_ ? byte : 3 - byte)));
        }
        return value;
    }

    /// A table's row is a length and a place.
    std::string text(std::size_t table, std::size_t row) {
        const std::size_t length = number(table + 8 * row);
        const std::size_t place = number(table + 8 * row + 4);
        taken_ += length;
        // Texts never share bytes, so a small file cannot ask for much memory.
        if (taken_ > bytes_.size() || bytes_.at(place + length) != '\0') {
            throw std::out_of_range("a text overruns its place");
        }
        return bytes_.substr(place, length);
    }

private:
    std::string bytes_;
    bool big_endian_;
    std::size_t taken_ = 0;
};

std::string contents_of(const std::filesystem::path& file) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (error || size > largest_mo_file) {
        return {};
    }
    std::string bytes(size, '\0');
    std::ifstream(file, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(size));
    return bytes;
}

} // namespace

Messages read_mo_file(const std::filesystem::path& file) {
    MoBytes bytes(contents_of(file));
    try {
        if (bytes.number(0) != mo_magic) {
            return {};
        }
        const std::size_t count = bytes.number(8);
        const std::size_t originals = bytes.number(12);
        const std::size_t translations = bytes.number(16);
        Messages messages;
        for (std::size_t row = 0; row < count; ++row) {
            messages.emplace_hint(messages.end(), bytes.text(originals, row), bytes.text(translations, row));
        }
        return messages;
    } catch (const std::out_of_range&) {
        return {};
    }
}

} // namespace pegs
