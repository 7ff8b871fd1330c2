#pragma once

#include "base/handle.hpp"

#include <windows.h>

#include <objbase.h>

#include <string>

// The programs' manifest makes UTF-8 their code page, so arguments and the names given to C libraries are
// UTF-8.
namespace pegs::platform {

/// Whatever the code page has no character for becomes U+FFFD.
std::wstring to_wide(std::string_view bytes, unsigned code_page = CP_UTF8);
std::string from_wide(std::wstring_view text);

/// Null if it could not be opened.
using File = Handle<void, CloseHandle>;
File open_file(const wchar_t* name, DWORD access, DWORD sharing, DWORD disposition, DWORD flags = 0);
/// Opens a file or a folder in nobody's way, only to ask about it.
File look_at(const wchar_t* name);
/// The same for all names of one file, and for no other. Empty if the system does not say.
std::string identity_of(HANDLE file);

inline void release(IUnknown* object) {
    object->Release();
}

template <class Interface>
using Com = Handle<Interface, release>;

/// What a COM call hands back through its last argument, or null.
template <class Interface>
Com<Interface> obtain(const auto& call) {
    Interface* object = nullptr;
    return Com<Interface>(SUCCEEDED(call(&object)) ? object : nullptr);
}

} // namespace pegs::platform
