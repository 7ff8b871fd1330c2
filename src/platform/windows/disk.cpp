#include "base/disk.hpp"

#include "base/system.hpp"
#include "platform/windows/win32.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <system_error>

namespace pegs {
namespace {

using platform::File;

[[noreturn]] void throw_last_error() {
    throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
}

void refuse_folder(const std::filesystem::path& file) {
    if (std::error_code unknown; std::filesystem::is_directory(file, unknown)) {
        throw std::system_error(std::make_error_code(std::errc::is_a_directory));
    }
}

/// Windows will not replace a file while another copy or a virus scanner has it open, which is never for
/// long.
bool once_free(const std::function<bool()>& attempt) {
    for (const Seconds deadline = steady_time() + 2; !attempt(); Sleep(1)) {
        const DWORD error = GetLastError();
        if ((error != ERROR_SHARING_VIOLATION && error != ERROR_ACCESS_DENIED) || steady_time() > deadline) {
            SetLastError(error);
            return false;
        }
    }
    return true;
}

/// Creates a file beside `file` under a name that nobody else has, and tells the name. Nobody else can delete
/// it while it is open, which is how `remove_if_abandoned` spares it.
File create_temporary(const std::filesystem::path& file, std::filesystem::path& temporary) {
    const std::string stem = std::string(disk::temporary_prefix) + std::to_string(GetCurrentProcessId()) +
                             '-' + std::to_string(GetCurrentThreadId()) + '-';
    for (int attempt = 0;; ++attempt) {
        temporary = file.parent_path() / to_path(stem + std::to_string(attempt));
        if (File made =
                platform::open_file(temporary.c_str(), GENERIC_WRITE | DELETE, FILE_SHARE_READ, CREATE_NEW)) {
            return made;
        }
        if (GetLastError() != ERROR_FILE_EXISTS) {
            throw_last_error();
        }
    }
}

bool give_name(const File& temporary, const std::filesystem::path& file, bool may_replace) {
    const std::wstring name = std::filesystem::absolute(file);
    // The name runs on past the end of the first.
    std::vector<FILE_RENAME_INFO> request(2 + name.size() * sizeof(wchar_t) / sizeof(FILE_RENAME_INFO));
    request[0].ReplaceIfExists = static_cast<BOOLEAN>(may_replace);
    request[0].FileNameLength = static_cast<DWORD>(name.size() * sizeof(wchar_t));
    std::ranges::copy(name, reinterpret_cast<wchar_t*>(reinterpret_cast<char*>(request.data()) +
                                                       offsetof(FILE_RENAME_INFO, FileName)));
    const bool named = once_free([&] {
        return SetFileInformationByHandle(temporary.get(), FileRenameInfo, request.data(),
                                          static_cast<DWORD>(std::span(request).size_bytes()));
    });
    if (!named && GetLastError() != ERROR_ALREADY_EXISTS && GetLastError() != ERROR_FILE_EXISTS) {
        throw_last_error();
    }
    return named;
}

} // namespace

// A mutex leaves nothing in the folder, and is let go if its program is killed.
FolderLock::FolderLock(const std::filesystem::path& folder) {
    const std::string identity = platform::identity_of(platform::look_at(folder.c_str()).get());
    HANDLE mutex = identity.empty()
                       ? nullptr
                       : CreateMutexA(nullptr, FALSE, ("Global\\pegs-and-ladders-" + identity).c_str());
    WaitForSingleObject(mutex, 2000);
    handle_ = HandleToLong(mutex);
}

FolderLock::~FolderLock() {
    ReleaseMutex(File(LongToHandle(handle_)).get());
}

std::string disk::read(const std::filesystem::path& file, std::size_t limit) {
    refuse_folder(file);
    File source;
    if (!once_free([&] {
            source =
                platform::open_file(file.c_str(), GENERIC_READ,
                                    FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, OPEN_EXISTING);
            return source != nullptr;
        })) {
        throw_last_error();
    }
    std::string bytes;
    std::array<char, 16384> block{};
    for (DWORD count = 1; count > 0 && bytes.size() <= limit; bytes.append(block.data(), count)) {
        if (ReadFile(source.get(), block.data(), block.size(), &count, nullptr) == FALSE &&
            GetLastError() != ERROR_BROKEN_PIPE) {
            throw_last_error();
        }
    }
    return bytes;
}

bool disk::place(const std::filesystem::path& file, std::string_view bytes, bool may_replace) {
    refuse_folder(file);
    std::filesystem::path temporary;
    File target = create_temporary(file, temporary);
    const auto give_up = [&] {
        target.reset();
        remove_if_abandoned(temporary);
    };
    try {
        for (DWORD count = 0; !bytes.empty(); bytes.remove_prefix(count)) {
            if (WriteFile(target.get(), bytes.data(), static_cast<DWORD>(bytes.size()), &count, nullptr) ==
                FALSE) {
                throw_last_error();
            }
        }
        if (FlushFileBuffers(target.get()) == FALSE) {
            throw_last_error();
        }
        if (give_name(target, file, may_replace)) {
            // Its new name is on the disk after this, as a folder cannot be synced.
            FlushFileBuffers(target.get());
            return true;
        }
    } catch (const std::system_error&) {
        give_up();
        throw;
    }
    give_up();
    return false;
}

bool disk::remove(const std::filesystem::path& file) {
    const bool removed = once_free([&] { return DeleteFileW(file.c_str()); });
    if (!removed && GetLastError() != ERROR_FILE_NOT_FOUND && GetLastError() != ERROR_PATH_NOT_FOUND) {
        throw_last_error();
    }
    return removed;
}

void disk::rename(const std::filesystem::path& file, const std::filesystem::path& name) {
    if (!once_free([&] { return MoveFileExW(file.c_str(), name.c_str(), MOVEFILE_WRITE_THROUGH); })) {
        throw_last_error();
    }
}

void disk::sync_folder(const std::filesystem::path& /*folder*/) {}

void disk::remove_if_abandoned(const std::filesystem::path& temporary) {
    _wunlink(temporary.c_str());
}

} // namespace pegs
