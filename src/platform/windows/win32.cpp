#include "platform/windows/win32.hpp"

#include "base/lists.hpp"

#include <fmt/format.h>

namespace pegs::platform {

std::wstring to_wide(std::string_view bytes, unsigned code_page) {
    std::wstring text(bytes.size(), L'\0');
    text.resize(to_size(
        MultiByteToWideChar(code_page, 0, bytes.data(), count_of(bytes), text.data(), count_of(text))));
    return text;
}

std::string from_wide(std::wstring_view text) {
    std::string bytes(3 * text.size(), '\0');
    bytes.resize(to_size(WideCharToMultiByte(CP_UTF8, 0, text.data(), count_of(text), bytes.data(),
                                             count_of(bytes), nullptr, nullptr)));
    return bytes;
}

File open_file(const wchar_t* name, DWORD access, DWORD sharing, DWORD disposition, DWORD flags) {
    HANDLE file = CreateFileW(name, access, sharing, nullptr, disposition, flags, nullptr);
    return File(file == INVALID_HANDLE_VALUE ? nullptr : file);
}

File look_at(const wchar_t* name) {
    return open_file(name, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, OPEN_EXISTING,
                     FILE_FLAG_BACKUP_SEMANTICS);
}

std::string identity_of(HANDLE file) {
    BY_HANDLE_FILE_INFORMATION facts{};
    return GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &facts) != FALSE
               ? fmt::format("{}-{}-{}", facts.dwVolumeSerialNumber, facts.nFileIndexHigh,
                             facts.nFileIndexLow)
               : "";
}

} // namespace pegs::platform
