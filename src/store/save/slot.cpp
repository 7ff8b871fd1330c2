#include "store/save/slot.hpp"

#include "base/json.hpp"
#include "base/text.hpp"
#include "base/translate.hpp"
#include "store/save/save_file.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

namespace pegs::store {
namespace {

bool has_moves(const Record& record) {
    return std::visit([](const auto& match) { return !match.moves().empty(); }, record.match);
}

template <DiceGame Game>
bool window_can_show(const Match<Game>& match, GameKind table) {
    const Setup<Game>& setup = match.setup();
    if constexpr (kind_of<Game> == GameKind::snakes) {
        if (setup.rules.board.squares() > most_squares_in_window) {
            return false;
        }
    }
    return kind_of<Game> == table && std::ssize(setup.seats) <= Seat::most_in_window &&
           std::ranges::max(setup.seats, {}, &Seat::token).token < Seat::most_in_window;
}

/// An ordinary saved game, with one more key while a count is owed.
std::string slot_text(const Saved& saved) {
    std::string text = save_text(saved.record);
    if (saved.counting) {
        text.insert(text.find('{') + 1, "\n\t\"counting\": true,");
    }
    return text;
}

Saved parse_slot(std::string_view bytes, const std::filesystem::path& file, GameKind game) {
    Record record = parse_save(bytes, file);
    if (!std::visit([&](const auto& match) { return window_can_show(match, game); }, record.match)) {
        throw FileError(tr("{0}: this table cannot show the game in it.", to_text(file)));
    }
    const nlohmann::json object = parse_json(decode_text(bytes), file);
    return {std::move(record), Fields(object, file).get("counting", false).get<bool>()};
}

} // namespace

Slot::Slot(const DataFolder& folder, GameKind game, Tell tell)
    : folder_(folder.saves_folder()), kept_(folder_, folder.history_folder()), game_(game),
      tell_(std::move(tell)) {}

std::optional<Saved> Slot::load() {
    try {
        const FolderLock lock(folder_);
        look();
    } catch (const FileError& error) {
        tell_(tr("The saved game cannot be opened. {0}", error.what()));
        return std::nullopt;
    }
    return held_ && !held_->saved.record.finished() ? std::optional(held_->saved) : std::nullopt;
}

void Slot::store(const Saved& saved) {
    make_folder(folder_);
    const FolderLock lock(folder_);
    look();
    pass_on_if_finished();
    if (held_ && !carries_on(held_->saved.record, saved.record)) {
        kept_.keep_unfinished(held_->saved.record);
    }
    if (!has_moves(saved.record)) {
        remove_file(file_);
        return;
    }
    Contents contents{slot_text(saved), saved};
    write_file(file_, contents.bytes);
    held_ = std::move(contents);
    pass_on_if_finished();
}

void Slot::tidy() {
    remove_stale_temporaries(folder_);
    if (held_ && held_->saved.record.finished()) {
        const FolderLock lock(folder_);
        look();
        pass_on_if_finished();
    }
}

void Slot::look() {
    std::optional<Contents> known = std::exchange(held_, std::nullopt);
    const auto read = [&](const std::filesystem::path& file) {
        const std::string bytes = read_ordinary_file(file, largest_save_file);
        held_ = known && known->bytes == bytes ? std::move(*known)
                                               : Contents{bytes, parse_slot(bytes, file, game_)};
    };
    file_ = guarded_save(folder_ / to_path(std::string(id_of(game_)) + ".json")).open_or_spare(read, tell_);
}

void Slot::pass_on_if_finished() {
    if (held_ && held_->saved.record.finished()) {
        kept_.keep_finished(held_->saved.record);
        remove_file(file_);
        held_.reset();
    }
}

} // namespace pegs::store
