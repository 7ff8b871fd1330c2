#include "base/translate.hpp"

#include "base/catalogue.hpp"
#include "base/languages.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"

#include <cstdlib>
#include <thread>

namespace pegs {
namespace {

using namespace std::string_literals;

constexpr const char* slavic_rule =
    "(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2)";

/// Leaves the other tests their English.
struct BackToEnglish {
    ~BackToEnglish() { speak(nullptr); }
};

std::string mo_bytes(const Messages& messages) {
    std::string tables;
    std::string texts;
    const auto put = [&](std::size_t number) {
        for (unsigned shift = 0; shift < 32; shift += 8) {
            tables += static_cast<char>(number >> shift);
        }
    };
    const std::size_t count = messages.size();
    for (const std::size_t number :
         std::array<std::size_t, 7>{0x950412DE, 0, count, 28, 28 + 8 * count, 0, 0}) {
        put(number);
    }
    for (const bool english : {true, false}) {
        for (const auto& message : messages) {
            const std::string& text = english ? message.first : message.second;
            put(text.size());
            put(28 + 16 * count + texts.size());
            texts += text + '\0';
        }
    }
    return tables + texts;
}

void install(const test::TempDir& folder, const std::string& code, const std::string& bytes) {
    std::filesystem::create_directories(folder.path() / code / "LC_MESSAGES");
    folder.write(code + "/LC_MESSAGES/pegs-and-ladders.mo", bytes);
}

Messages russian_sample() {
    return {{"", "X-Language-Name: Русский\nPlural-Forms: nplurals=3; plural="s + slavic_rule + ";\n"},
            {"Yes", "Да"},
            {"{0} move\0{0} moves"s, "{0} ход\0{0} хода\0{0} ходов"s}};
}

} // namespace

TEST_CASE("A plural form follows the catalogue's own rule") {
    const BackToEnglish back;
    speak(std::make_shared<const Catalogue>(russian_sample()));
    CHECK(tr_n("{0} move", "{0} moves", 21) == "21 ход");
    CHECK(tr_n("{0} move", "{0} moves", 3) == "3 хода");
    CHECK(tr_n("{0} move", "{0} moves", 112) == "112 ходов");
    CHECK(tr_n("{0} peg", "{0} pegs", 21) == "21 pegs");
    CHECK(plural_form("1 + 2 * n - 6 / 3", 4) == 7UL);
    CHECK(plural_form("!(n > 1)", 1) == 1UL);
    CHECK(plural_form("n % 0", 1) == 0UL);
    for (const std::string& broken :
         {""s, "n +"s, "(n"s, "n ? 1"s, "n n"s, "x"s, std::string(100'000, '(')}) {
        CHECK_FALSE(plural_form(broken, 1));
    }
}

TEST_CASE("A translation that cannot stand for its English is not used") {
    const BackToEnglish back;
    for (const char* bad :
         {"{1}", "gewinnt", "{0} {", "{0} }", "{0:999999999}", "{0} \xFF", "{0} \xED\xA0\x80", ""}) {
        speak(std::make_shared<const Catalogue>(Messages{{"{0} wins", bad}, {"Yes", "Ja"}}));
        CHECK(tr("{0} wins", "Red") == "Red wins");
        CHECK(tr("Yes") == "Ja");
    }
    speak(std::make_shared<const Catalogue>(Messages{{"", "Plural-Forms: nplurals=2; plural=n;"},
                                                     {"{0} move\0{0} moves"s, "kein Zug\0ein Zug"s}}));
    CHECK(tr_n("{0} move", "{0} moves", 1) == "ein Zug");
    CHECK(tr_n("{0} move", "{0} moves", 2) == "2 moves");
}

TEST_CASE("A catalogue that is cut short or damaged at any byte does no harm") {
    const BackToEnglish back;
    const test::TempDir folder;
    const std::string whole = mo_bytes(russian_sample());
    for (std::size_t at = 0; at < whole.size(); ++at) {
        install(folder, "ru", whole.substr(0, at));
        Languages(folder.path(), {}).speak("ru");
        CHECK(tr("Yes") == "Yes");
        install(folder, "ru", std::string(whole).replace(at, 1, "\xFF"));
        Languages(folder.path(), {}).speak("ru");
        CHECK(tr_n("{0} move", "{0} moves", 5).starts_with("5 "));
    }
}

TEST_CASE("The first wanted language that has a catalogue is spoken") {
    const BackToEnglish back;
    const test::TempDir folder;
    install(folder, "ru", mo_bytes(russian_sample()));
    install(folder, "pt_BR", mo_bytes({{"Yes", "Sim"}}));
    install(folder, "de", "damaged");
    const auto yes = [&](std::vector<std::string> wanted, const std::string& chosen = "") {
        Languages(folder.path(), std::move(wanted)).speak(chosen);
        return tr("Yes");
    };
    CHECK(yes({"de", "it", "ru_UA.UTF-8@x"}) == "Да");
    CHECK(yes({"pt_BR.UTF-8", "ru"}) == "Sim");
    CHECK(yes({"en_GB", "ru"}) == "Yes");
    CHECK(yes({"C"}) == "Yes");
    CHECK(yes({"ru"}, "en") == "Yes");
    CHECK(yes({"ru"}, "xx") == "Да");
    CHECK(yes({}, "de/../ru") == "Yes");
    CHECK(Languages(folder.path(), {}).all() ==
          std::vector<Language>{{"en", "English"}, {"pt_BR", "pt_BR"}, {"ru", "Русский"}});
    CHECK(Languages().all().size() == 1);
}

TEST_CASE("LANGUAGE comes first, then the first that is set of the locale's variables") {
    test::set_variable("LANGUAGE", "it:fr");
    test::set_variable("LC_ALL", "");
    test::set_variable("LC_MESSAGES", "de_AT");
    test::set_variable("LANG", "ru_RU");
    CHECK(wanted_locales() == std::vector<std::string>{"it", "fr", "de_AT"});
    test::set_variable("LANGUAGE", "");
    test::set_variable("LC_ALL", "C");
    CHECK(wanted_locales() == std::vector<std::string>{"C"});
}

TEST_CASE("The language may change while another thread is translating") {
    const BackToEnglish back;
    int garbled = 0;
    std::jthread reader([&garbled] {
        for (int time = 0; time < 5000; ++time) {
            const std::string yes = tr("Yes");
            garbled += yes == "Yes" || yes == "Да" ? 0 : 1;
        }
    });
    for (int time = 0; time < 200; ++time) {
        speak(std::make_shared<const Catalogue>(russian_sample()));
        speak(nullptr);
    }
    reader.join();
    CHECK(garbled == 0);
}

} // namespace pegs
