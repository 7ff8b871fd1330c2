#include "store/save/slot.hpp"

#include "base/text.hpp"
#include "base/translate.hpp"
#include "engine/game_info.hpp"
#include "store/formats.hpp"

#include <algorithm>
#include <utility>

namespace pegs::store {
namespace {

bool window_can_show(const Setup& setup, const GameInfo* game) {
    return &setup.game() == game && !game->why_too_large(setup.rules) &&
           std::ssize(setup.seats) <= Seat::most_in_window &&
           std::ranges::max(setup.seats, {}, &Seat::token).token < Seat::most_in_window;
}

} // namespace

Saved parse_slot(std::string_view bytes, const std::filesystem::path& file, const Games& games,
                 const GameInfo* game) {
    Record record = parse_save(bytes, file, games);
    if (!window_can_show(record.match.setup(), game)) {
        throw FileError(tr("{0}: this table cannot show the game in it.", to_text(file)));
    }
    return {std::move(record)};
}

Slot::Slot(const DataFolder& folder, const GameInfo& game, Tell tell)
    : folder_(folder.saves_folder()), kept_(folder), games_(folder.games()), game_(&game),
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
    std::optional<Record> taken_back;
    if (held_ && saved.takes_back && carries_on(saved.record, held_->saved.record)) {
        taken_back = held_->saved.record;
    } else if (held_ && !carries_on(held_->saved.record, saved.record)) {
        kept_.keep_unfinished(held_->saved.record);
    }
    if (saved.record.match.moves().empty()) {
        remove_file(file_);
        held_.reset();
    } else {
        Contents contents{writer_.text(saved.record), saved};
        write_file(file_, contents.bytes);
        held_ = std::move(contents);
    }
    if (taken_back) {
        kept_.drop_states_before(*taken_back);
    }
    if (saved.takes_back) {
        kept_.withdraw_earlier_end(saved.record);
    }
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
                                               : Contents{bytes, parse_slot(bytes, file, games_, game_)};
    };
    file_ = guarded_save(folder_ / to_path(std::string(game_->id) + ".json")).open_or_spare(read, tell_);
}

void Slot::pass_on_if_finished() {
    if (held_ && held_->saved.record.finished()) {
        kept_.keep_finished(held_->saved.record);
        remove_file(file_);
        held_.reset();
    }
}

} // namespace pegs::store
