#include "base/fonts.hpp"

#include "platform/windows/win32.hpp"

#include <dwrite.h>

#include <memory>
#include <vector>

namespace pegs {
namespace {

using platform::Com;
using platform::obtain;

/// A font of each family: first those that Windows itself writes in, and then all.
std::vector<Com<IDWriteFont>> fonts_best_first(bool bold) {
    const auto factory = obtain<IDWriteFactory>([](auto** made) {
        return DWriteCreateFactory(DWRITE_FACTORY_TYPE_SHARED, __uuidof(IDWriteFactory),
                                   reinterpret_cast<IUnknown**>(made));
    });
    const auto all = obtain<IDWriteFontCollection>(
        [&](auto** made) { return factory ? factory->GetSystemFontCollection(made, FALSE) : E_FAIL; });
    std::vector<Com<IDWriteFont>> fonts;
    const auto add = [&](UINT32 place) {
        const auto family =
            obtain<IDWriteFontFamily>([&](auto** made) { return all->GetFontFamily(place, made); });
        fonts.push_back(obtain<IDWriteFont>([&](auto** made) {
            return family ? family->GetFirstMatchingFont(
                                bold ? DWRITE_FONT_WEIGHT_BOLD : DWRITE_FONT_WEIGHT_NORMAL,
                                DWRITE_FONT_STRETCH_NORMAL, DWRITE_FONT_STYLE_NORMAL, made)
                          : E_FAIL;
        }));
    };
    for (const wchar_t* name : {L"Segoe UI", L"Segoe UI Emoji", L"Microsoft YaHei UI", L"Malgun Gothic",
                                L"Nirmala UI", L"Leelawadee UI"}) {
        UINT32 place = 0;
        if (BOOL found = FALSE;
            all && SUCCEEDED(all->FindFamilyName(name, &place, &found)) && found != FALSE) {
            add(place);
        }
    }
    for (UINT32 place = 0; all && place < all->GetFontFamilyCount(); ++place) {
        add(place);
    }
    std::erase(fonts, nullptr);
    return fonts;
}

std::optional<FontSource> source_of(IDWriteFont& font) {
    const auto face = obtain<IDWriteFontFace>([&](auto** made) { return font.CreateFontFace(made); });
    UINT32 one = 1;
    const auto file =
        obtain<IDWriteFontFile>([&](auto** made) { return face ? face->GetFiles(&one, made) : E_FAIL; });
    const auto loader =
        obtain<IDWriteFontFileLoader>([&](auto** made) { return file ? file->GetLoader(made) : E_FAIL; });
    const auto local = obtain<IDWriteLocalFontFileLoader>(
        [&](auto** made) { return loader ? loader->QueryInterface(made) : E_FAIL; });
    const void* key = nullptr;
    UINT32 size = 0;
    std::array<wchar_t, 1024> path{};
    if (!local || FAILED(file->GetReferenceKey(&key, &size)) ||
        FAILED(local->GetFilePathFromKey(key, size, path.data(), path.size()))) {
        return std::nullopt;
    }
    return FontSource{platform::from_wide(path.data()), static_cast<int>(face->GetIndex())};
}

} // namespace

// Windows' emoji are outlines too, and so are drawn like any letter.
FontFinder font_finder(bool bold) {
    const auto fonts = std::make_shared<std::vector<Com<IDWriteFont>>>(fonts_best_first(bold));
    return [fonts](char32_t point, bool colour) -> std::optional<FontSource> {
        for (const Com<IDWriteFont>& font : *fonts) {
            if (BOOL has = FALSE; !colour && SUCCEEDED(font->HasCharacter(point, &has)) && has != FALSE) {
                return source_of(*font);
            }
        }
        return std::nullopt;
    };
}

} // namespace pegs
