#include "base/archive.hpp"
#include "base/text.hpp"
#include "games/all.hpp"
#include "store/transfer/transfer.hpp"

#include <cstdint>
#include <cstdlib>
#include <random>

namespace {

using namespace pegs;

/// A zip's sums would stop nearly every change at the door. So anything but a zip stands for the files in
/// one: a name on a line, its contents, and a form feed before the next.
void write_archive(const std::filesystem::path& archive, std::string_view bytes) {
    if (bytes.starts_with("PK")) {
        write_file(archive, bytes);
        return;
    }
    pack(archive, mapped(split(bytes, "\f"), [](std::string_view file) {
             const std::string_view name = file.substr(0, file.find('\n'));
             return NamedFile{std::string(name),
                              std::string(file.substr(std::min(file.size(), name.size() + 1)))};
         }));
}

} // namespace

/// Any archive is refused with a `FileError`, or else adds nothing the second time. Nothing is written
/// outside the data folder.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const std::filesystem::path folder =
        std::filesystem::temp_directory_path() / fmt::format("pegs-fuzz-{}", std::random_device()());
    make_folder(folder);
    write_archive(folder / "in.zip", std::string(data, data + size));
    const auto import = [] {
        return store::import_data(folder / "data", all_games(), folder / "in.zip").finish();
    };
    bool taken = true;
    try {
        import();
    } catch (const FileError&) {
        taken = false;
    }
    const store::Imported again = taken ? import() : store::Imported();
    std::filesystem::remove_all(folder / "data");
    std::filesystem::remove(folder / "in.zip");
    if (again.finished + again.unfinished + again.others > 0 || !std::filesystem::remove(folder)) {
        std::abort();
    }
    return 0;
}
