#include "base/disk.hpp"
#include "platform/desktop/system.hpp"
#include "platform/windows/win32.hpp"

#include <shlobj.h>

#include <algorithm>
#include <array>

namespace pegs {
namespace {

constexpr DWORD longest_path = 32768;

std::filesystem::path known_folder(REFKNOWNFOLDERID id) {
    wchar_t* text = nullptr;
    const HRESULT result = SHGetKnownFolderPath(id, KF_FLAG_DONT_VERIFY, nullptr, &text);
    const Handle<wchar_t, CoTaskMemFree> owned(text);
    return SUCCEEDED(result) ? text : L"";
}

} // namespace

std::string environment_variable(const char* name) {
    const wchar_t* value = _wgetenv(platform::to_wide(name).c_str());
    return value != nullptr ? platform::from_wide(value) : "";
}

std::string system_locale(std::string_view category) {
    // The language of the menus may be another than that of the region.
    const LCID locale = category == "LC_MESSAGES" ? GetUserDefaultUILanguage() : GetUserDefaultLCID();
    std::array<wchar_t, LOCALE_NAME_MAX_LENGTH> name{};
    LCIDToLocaleName(locale, name.data(), name.size(), 0);
    std::ranges::replace(name, L'-', L'_');
    return platform::from_wide(name.data());
}

std::string to_text(const std::filesystem::path& path) {
    return platform::from_wide(path.native());
}

std::filesystem::path to_path(std::string_view text) {
    return platform::to_wide(text);
}

std::filesystem::path home_folder() {
    const std::filesystem::path home = to_path(environment_variable("USERPROFILE"));
    return home.is_absolute() ? home : known_folder(FOLDERID_Profile);
}

std::filesystem::path documents_folder() {
    return known_folder(FOLDERID_Documents);
}

std::filesystem::path usual_data_folder() {
    const std::filesystem::path given = to_path(environment_variable("APPDATA"));
    const std::filesystem::path shared = given.is_absolute() ? given : known_folder(FOLDERID_RoamingAppData);
    return shared.is_absolute() ? shared / "pegs-and-ladders" : "";
}

std::filesystem::path platform::program_file() {
    std::wstring name(longest_path, L'\0');
    name.resize(GetModuleFileNameW(nullptr, name.data(), longest_path));
    return name;
}

std::vector<std::filesystem::path> drives() {
    std::vector<std::filesystem::path> roots;
    for (DWORD left = GetLogicalDrives(), letter = L'A'; left != 0; left >>= 1U, ++letter) {
        if ((left & 1U) != 0) {
            roots.emplace_back(static_cast<wchar_t>(letter) + std::wstring(L":\\"));
        }
    }
    return roots;
}

bool is_hidden(const std::filesystem::path& file) {
    return (GetFileAttributesW(file.c_str()) & FILE_ATTRIBUTE_HIDDEN) != 0;
}

std::optional<FileVersion> version_of(const std::filesystem::path& file) {
    WIN32_FILE_ATTRIBUTE_DATA facts{};
    if (GetFileAttributesExW(file.c_str(), GetFileExInfoStandard, &facts) == FALSE ||
        (facts.dwFileAttributes & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_DEVICE)) != 0) {
        return std::nullopt;
    }
    const auto whole = [](std::uint64_t high, std::uint64_t low) { return high << 32U | low; };
    // Windows counts tenths of a microsecond from 1601. Unsigned, so that a wild date wraps round.
    constexpr std::uint64_t start_of_1970 = 116'444'736'000'000'000;
    const std::uint64_t written =
        whole(facts.ftLastWriteTime.dwHighDateTime, facts.ftLastWriteTime.dwLowDateTime);
    return FileVersion{static_cast<std::int64_t>(whole(facts.nFileSizeHigh, facts.nFileSizeLow)),
                       static_cast<std::int64_t>((written - start_of_1970) * 100)};
}

} // namespace pegs
