#pragma once

#include <emscripten/val.h>

#include <string>
#include <string_view>

namespace pegs::platform {

const emscripten::val& host();

/// Calls the page. page/bridge.ts lists what it offers, as `Host`.
template <class Result = void, class... Arguments>
Result ask(const char* name, const Arguments&... arguments) {
    return host().call<Result>(name, arguments...);
}

/// The page sees these bytes in place, so it must copy any that it keeps.
inline emscripten::val view_of_bytes(std::string_view bytes) {
    return emscripten::val(
        emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const unsigned char*>(bytes.data())));
}

/// Does the work that `disk::when_current` has held back.
void do_held_work();

} // namespace pegs::platform
