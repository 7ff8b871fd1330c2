#include "base/archive.hpp"

#include "base/handle.hpp"
#include "base/system.hpp"

#include <unzip.h>
#include <zip.h>

#include <algorithm>
#include <array>

namespace pegs {
namespace {

constexpr int made_on_unix = 3 << 8;
constexpr int names_are_utf8 = 1 << 11;
constexpr uLong ordinary_file = 0100644UL << 16U;

bool add_to_zip(zipFile zip, const NamedFile& file) {
    const std::tm now = local_time(calendar_time());
    zip_fileinfo facts{.external_fa = ordinary_file};
    using Part = decltype(facts.tmz_date.tm_sec);
    const auto part = [](int number) { return static_cast<Part>(number); };
    facts.tmz_date = {part(now.tm_sec),  part(now.tm_min), part(now.tm_hour),
                      part(now.tm_mday), part(now.tm_mon), part(now.tm_year)};
    return zipOpenNewFileInZip4(zip, file.name.c_str(), &facts, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED,
                                Z_DEFAULT_COMPRESSION, 0, -MAX_WBITS, DEF_MEM_LEVEL, Z_DEFAULT_STRATEGY,
                                nullptr, 0, made_on_unix, names_are_utf8) == ZIP_OK &&
           zipWriteInFileInZip(zip, file.bytes.data(), static_cast<unsigned>(file.bytes.size())) == ZIP_OK &&
           zipCloseFileInZip(zip) == ZIP_OK;
}

} // namespace

std::variant<std::vector<NamedFile>, BadArchive> unpack(const std::filesystem::path& archive,
                                                        std::size_t limit) {
    const Handle<void, unzClose> zip(unzOpen64(to_text(archive).c_str()));
    std::vector<NamedFile> files;
    int status = unzGoToFirstFile(zip.get());
    for (; status == UNZ_OK; status = unzGoToNextFile(zip.get())) {
        unz_file_info64 facts{};
        std::array<char, 1024> name{};
        if (unzGetCurrentFileInfo64(zip.get(), &facts, name.data(), name.size() - 1, nullptr, 0, nullptr,
                                    0) != UNZ_OK) {
            return BadArchive::damaged;
        }
        if (facts.uncompressed_size > limit) {
            return BadArchive::too_large;
        }
        limit -= facts.uncompressed_size;
        std::string bytes(facts.uncompressed_size, '\0');
        if (unzOpenCurrentFile(zip.get()) != UNZ_OK ||
            unzReadCurrentFile(zip.get(), bytes.data(), static_cast<unsigned>(bytes.size())) !=
                std::ssize(bytes) ||
            unzCloseCurrentFile(zip.get()) != UNZ_OK) {
            return BadArchive::damaged;
        }
        files.push_back({name.data(), std::move(bytes)});
    }
    if (status != UNZ_END_OF_LIST_OF_FILE) {
        return BadArchive::damaged;
    }
    return files;
}

bool pack(const std::filesystem::path& archive, const std::vector<NamedFile>& files) {
    zipFile zip = zipOpen64(to_text(archive).c_str(), APPEND_STATUS_CREATE);
    const bool whole = std::ranges::all_of(files, std::bind_front(add_to_zip, zip));
    if (zipClose(zip, nullptr) == ZIP_OK && whole) {
        return true;
    }
    std::error_code never_made;
    std::filesystem::remove(archive, never_made);
    return false;
}

} // namespace pegs
