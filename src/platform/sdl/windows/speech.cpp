#include "platform/sdl/system.hpp"

#include "platform/windows/win32.hpp"

#include <fmt/format.h>
#include <sapi.h>

#include <memory>
#include <optional>
#include <utility>

namespace pegs::platform {
namespace {

/// Spanish has that many.
constexpr unsigned most_kinds = 23;

template <class Interface>
Com<Interface> created(REFCLSID kind) {
    return obtain<Interface>(
        [&](auto** made) { return CoCreateInstance(kind, nullptr, CLSCTX_ALL, IID_PPV_ARGS(made)); });
}

/// One of that language if there is one, and otherwise any. Null if there are no voices.
Com<ISpObjectToken> voice_for(const std::string& language) {
    const auto category = created<ISpObjectTokenCategory>(CLSID_SpObjectTokenCategory);
    // A voice is of one country's kind of a language, and any kind is better than another language.
    const LCID usual = LocaleNameToLCID(to_wide(language).c_str(), 0);
    std::string wishes = fmt::format("Language={:X}", usual);
    for (unsigned kind = 1; kind <= most_kinds; ++kind) {
        wishes += fmt::format(";Language={:X}", MAKELANGID(PRIMARYLANGID(usual), kind));
    }
    const auto voices = obtain<IEnumSpObjectTokens>([&](auto** made) {
        return category && SUCCEEDED(category->SetId(SPCAT_VOICES, FALSE))
                   ? category->EnumTokens(nullptr, to_wide(wishes).c_str(), made)
                   : E_FAIL;
    });
    return obtain<ISpObjectToken>([&](auto** made) { return voices ? voices->Item(0, made) : E_FAIL; });
}

/// Windows' own speech, which has a thread of its own.
class Speech {
public:
    bool available() {
        if (!speaker_) {
            CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED);
            speaker_ = voice_for("en") ? created<ISpVoice>(CLSID_SpVoice) : nullptr;
        }
        return *speaker_ != nullptr;
    }

    void speak(const std::string& text, const std::string& language, bool interrupts) {
        // Silence is no reason to load anything.
        if ((text.empty() && !speaker_) || !available()) {
            return;
        }
        if (!text.empty() && std::exchange(language_, language) != language) {
            (*speaker_)->SetVoice(voice_for(language).get());
        }
        (*speaker_)->Speak(to_wide(text).c_str(),
                           DWORD{SPF_ASYNC | SPF_IS_NOT_XML} | (interrupts ? DWORD{SPF_PURGEBEFORESPEAK} : 0),
                           nullptr);
    }

private:
    std::optional<Com<ISpVoice>> speaker_; ///< Nothing until it has been tried.
    std::string language_;
};

} // namespace

ui::Voice system_voice() {
    const auto speech = std::make_shared<Speech>();
    return {std::bind_front(&Speech::available, speech), std::bind_front(&Speech::speak, speech),
            tr_later("Add a voice under Speech in the settings of Windows, and start the game again.")};
}

} // namespace pegs::platform
