#include "base/files.hpp"

#include "base/translate.hpp"

#include <algorithm>
#include <array>
#include <system_error>

namespace pegs {
namespace {

/// A rename would put a plain file in the place of a link, even of one whose file is yet to be made.
std::filesystem::path behind_links(const std::filesystem::path& file) {
    if (is_free(file)) {
        return file;
    }
    // `exists` throws if the links go round in a circle.
    return std::filesystem::exists(file)
               ? std::filesystem::canonical(file)
               : behind_links(file.parent_path() / std::filesystem::read_symlink(file));
}

bool place_file(const std::filesystem::path& file, std::string_view bytes, bool may_replace) {
    try {
        return disk::place(behind_links(file), bytes, may_replace);
    } catch (const std::system_error& error) {
        throw FileError(tr("{0}: the file cannot be written: {1}.", to_text(file), error.code().message()));
    }
}

} // namespace

std::string portable_name(std::string name) {
    constexpr std::string_view unfit = R"(/\:*?"<>|)";
    std::ranges::replace_if(
        name, [unfit](char sign) { return unfit.find(sign) != std::string_view::npos; }, '_');
    if (name.ends_with('.') || name.ends_with(' ')) {
        name.back() = '_';
    }
    std::string stem = name.substr(0, name.find('.'));
    stem.erase(stem.find_last_not_of(' ') + 1);
    std::ranges::transform(stem, stem.begin(), [](char sign) {
        return sign >= 'A' && sign <= 'Z' ? static_cast<char>(sign - 'A' + 'a') : sign;
    });
    constexpr std::array numbers{"0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "¹", "²", "³"};
    const bool is_port = (stem.starts_with("com") || stem.starts_with("lpt")) &&
                         std::ranges::count(numbers, stem.substr(3)) > 0;
    constexpr std::array devices{"aux", "con", "conin$", "conout$", "nul", "prn"};
    return is_port || std::ranges::count(devices, stem) > 0 ? '_' + name : name;
}

bool is_there(const std::filesystem::path& file) {
    std::error_code unknown;
    return std::filesystem::exists(file, unknown);
}

bool is_free(const std::filesystem::path& name) {
    std::error_code unknown;
    return !std::filesystem::exists(std::filesystem::symlink_status(name, unknown));
}

std::filesystem::path claim_name(const std::filesystem::path& folder,
                                 const std::function<std::string(int)>& name,
                                 const std::function<bool(const std::filesystem::path&)>& claim) {
    for (int number = 1;; ++number) {
        if (std::filesystem::path file = folder / to_path(portable_name(name(number))); claim(file)) {
            return file;
        }
    }
}

void refuse_if_larger(const std::filesystem::path& file, std::size_t size, std::size_t limit) {
    constexpr std::size_t mebibyte = std::size_t{1} << 20U;
    if (size > limit) {
        throw FileError(
            limit % mebibyte == 0
                ? tr("{0}: the file is too large; the limit is {1} MiB.", to_text(file), limit / mebibyte)
                : tr("{0}: the file is too large; the limit is {1} bytes.", to_text(file), limit));
    }
}

std::string read_file(const std::filesystem::path& file, std::size_t limit) {
    try {
        std::string bytes = disk::read(file, limit);
        refuse_if_larger(file, bytes.size(), limit);
        return bytes;
    } catch (const std::system_error& error) {
        if (error.code() == std::errc::no_such_file_or_directory) {
            throw FileError(tr("{0}: there is no such file.", to_text(file)));
        }
        if (error.code() == std::errc::is_a_directory) {
            throw FileError(tr("{0}: this is a folder, not a file.", to_text(file)));
        }
        throw FileError(tr("{0}: the file cannot be read: {1}.", to_text(file), error.code().message()));
    }
}

std::string read_ordinary_file(const std::filesystem::path& file, std::size_t limit) {
    if (std::error_code unknown; std::filesystem::is_other(file, unknown)) {
        throw FileError(tr("{0}: this is not an ordinary file.", to_text(file)));
    }
    return read_file(file, limit);
}

std::vector<std::filesystem::path> ordinary_files_in(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (std::error_code broken_link; entry->is_regular_file(broken_link)) {
            files.push_back(entry->path());
        }
    }
    return files;
}

void write_file(const std::filesystem::path& file, std::string_view bytes) {
    if (std::error_code unknown; std::filesystem::is_other(file, unknown)) {
        throw FileError(tr("{0}: only an ordinary file can be written.", to_text(file)));
    }
    place_file(file, bytes, true);
}

bool create_file(const std::filesystem::path& file, std::string_view bytes) {
    return is_free(file) && place_file(file, bytes, false);
}

std::filesystem::path add_file(const std::filesystem::path& folder, const std::filesystem::path& name,
                               std::string_view bytes) {
    make_folder(folder);
    const FolderLock lock(folder);
    const std::filesystem::path file = claim_name(folder, [&](int copy) {
        return to_text(name.stem()) + (copy == 1 ? "" : ' ' + std::to_string(copy)) +
               to_text(name.extension());
    });
    write_file(file, bytes);
    return std::filesystem::absolute(file);
}

void make_folder(const std::filesystem::path& folder) {
    std::error_code error;
    if (std::filesystem::create_directories(folder, error)) {
        disk::sync_folder(folder / "..");
        disk::sync_folder(folder / "../..");
    }
    if (error) {
        throw FileError(tr("{0}: the folder cannot be made: {1}.", to_text(folder), error.message()));
    }
}

void remove_file(const std::filesystem::path& file) {
    try {
        if (disk::remove(file)) {
            disk::sync_folder(file.parent_path());
        }
    } catch (const std::system_error& error) {
        throw FileError(tr("{0}: the file cannot be removed: {1}.", to_text(file), error.code().message()));
    }
}

void remove_stale_temporaries(const std::filesystem::path& folder) {
    for (const std::filesystem::path& file : ordinary_files_in(folder)) {
        if (to_text(file.filename()).starts_with(disk::temporary_prefix)) {
            disk::remove_if_abandoned(file);
        }
    }
}

} // namespace pegs
