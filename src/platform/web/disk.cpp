#include "base/disk.hpp"

#include "base/archive.hpp"
#include "base/handle.hpp"
#include "platform/web/host.hpp"

#include <emscripten/bind.h>

#include <cerrno>
#include <cstdio>
#include <system_error>
#include <utility>

// The files are in memory, and the page stores each one that it is told has changed.
namespace pegs {
namespace {

using File = Handle<std::FILE, std::fclose>;

File open_file(const std::filesystem::path& file, const char* mode) {
    File opened(std::fopen(file.c_str(), mode));
    if (!opened) {
        throw std::system_error(errno, std::generic_category());
    }
    return opened;
}

std::vector<std::function<void()>>& held_work() {
    static std::vector<std::function<void()>> work;
    return work;
}

} // namespace

std::filesystem::path home_folder() {
    return {};
}

std::filesystem::path documents_folder() {
    return {};
}

std::filesystem::path usual_data_folder() {
    return platform::ask<std::string>("dataFolder");
}

// Tabs take their turns in `when_current`.
FolderLock::FolderLock(const std::filesystem::path& /*folder*/) {}

FolderLock::~FolderLock() {
    std::ignore = handle_;
}

std::string disk::read(const std::filesystem::path& file, std::size_t limit) {
    const File source = open_file(file, "rb");
    std::string bytes(
        std::min<std::size_t>(static_cast<std::size_t>(std::filesystem::file_size(file)), limit + 1), '\0');
    bytes.resize(std::fread(bytes.data(), 1, bytes.size(), source.get()));
    return bytes;
}

bool disk::place(const std::filesystem::path& file, std::string_view bytes, bool may_replace) {
    if (!may_replace && version_of(file)) {
        return false;
    }
    std::fwrite(bytes.data(), 1, bytes.size(), open_file(file, "wb").get());
    platform::ask("changed", file.string());
    return true;
}

bool disk::remove(const std::filesystem::path& file) {
    platform::ask("changed", file.string());
    return std::filesystem::remove(file);
}

void disk::rename(const std::filesystem::path& file, const std::filesystem::path& name) {
    std::filesystem::rename(file, name);
    platform::ask("changed", file.string());
    platform::ask("changed", name.string());
}

void disk::sync_folder(const std::filesystem::path& /*folder*/) {}

void disk::remove_if_abandoned(const std::filesystem::path& /*temporary*/) {}

void disk::when_current(const std::function<void()>& work) {
    held_work().push_back(work);
    platform::ask("exchange");
}

bool disk::busy() {
    return platform::ask<bool>("storing");
}

void platform::do_held_work() {
    for (const auto& work : std::exchange(held_work(), {})) {
        work();
    }
}

// The page unpacks an archive before it hands it over, since it cannot do so while it is waited for.
std::variant<std::vector<NamedFile>, BadArchive> unpack(const std::filesystem::path& /*archive*/,
                                                        std::size_t /*limit*/) {
    const auto unpacked = platform::ask<emscripten::val>("unpacked");
    if (unpacked.isString()) {
        return unpacked.as<std::string>() == "too-large" ? BadArchive::too_large : BadArchive::damaged;
    }
    std::vector<NamedFile> files;
    for (const emscripten::val& file : emscripten::vecFromJSArray<emscripten::val>(unpacked)) {
        files.push_back({file["name"].as<std::string>(), file["bytes"].as<std::string>()});
    }
    return files;
}

bool pack(const std::filesystem::path& archive, const std::vector<NamedFile>& files) {
    const emscripten::val list = emscripten::val::array();
    for (const NamedFile& file : files) {
        emscripten::val entry = emscripten::val::object();
        entry.set("name", file.name);
        entry.set("bytes", platform::view_of_bytes(file.bytes).call<emscripten::val>("slice"));
        list.call<void>("push", entry);
    }
    platform::ask("pack", archive.string(), list);
    return true;
}

} // namespace pegs
