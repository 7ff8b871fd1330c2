#include "store/history/history.hpp"

#include "base/text.hpp"
#include "base/translate.hpp"
#include "store/formats.hpp"
#include "store/guarded_file.hpp"

#include <algorithm>
#include <deque>
#include <unordered_map>

namespace pegs::store {
namespace {

constexpr std::size_t largest_index = 256U << 20U;

using FileVersions = std::unordered_map<std::string, FileVersion>;

/// The folder's listing set against its index.
struct Survey {
    std::filesystem::path folder;
    Games games;
    std::vector<IndexEntry> known;
    FileVersions unknown;      ///< Files that the index lacks, or that have changed since.
    bool index_stale = false;  ///< It no longer matches `known`.
    bool index_barred = false; ///< It must be left as it is.
    std::vector<std::string> notices;
};

bool names_a_game(std::string_view name) {
    return name.ends_with(".json") && !name.starts_with('.') && name != index_name && !was_set_aside(name);
}

/// Throws `FileError` if there is a folder and it cannot be read.
FileVersions game_files(const std::filesystem::path& folder) {
    FileVersions files;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; entry != end;
         entry.increment(error)) {
        std::string name = to_text(entry->path().filename());
        if (const auto version = names_a_game(name) ? version_of(entry->path()) : std::nullopt) {
            files.emplace(std::move(name), *version);
        }
    }
    if (error && error != std::errc::no_such_file_or_directory) {
        throw FileError(tr("{0}: the folder cannot be read: {1}.", to_text(folder), error.message()));
    }
    return files;
}

std::vector<IndexEntry> read_index(const std::filesystem::path& file, Survey& survey) {
    const GuardedFile guarded(file, [](const std::string& kept_as, const std::string& /*damage*/) {
        return tr("The history's index was damaged, and is kept as {0}. No game is lost.", kept_as);
    });
    std::vector<IndexEntry> entries;
    try {
        if (version_of(file)) {
            guarded.open(
                [&](const auto& index) {
                    entries = parse_index(read_file(index, largest_index), index, survey.games);
                },
                [&](const std::string& sentence) { survey.notices.push_back(sentence); });
        }
    } catch (const FileError& error) {
        survey.index_barred = true;
        survey.notices.emplace_back(error.what());
    }
    return entries;
}

Survey survey_folder(const std::filesystem::path& folder, const Games& games) {
    Survey survey{.folder = folder, .games = games, .unknown = game_files(folder)};
    for (IndexEntry& entry : read_index(folder / index_name, survey)) {
        const auto file = survey.unknown.find(entry.summary.file);
        if (file != survey.unknown.end() && file->second == entry.version) {
            survey.unknown.erase(file);
            survey.known.push_back(std::move(entry));
        } else {
            survey.index_stale = true;
        }
    }
    return survey;
}

/// Writes the index at its end, however the listing ends.
struct IndexKeeper {
    const Survey& survey;

    ~IndexKeeper() {
        try {
            if (survey.index_stale && !survey.index_barred) {
                write_file(survey.folder / index_name, index_text(survey.known));
            }
        } catch (const std::exception&) {
            return; // The next listing is slower, and no less right.
        }
    }
};

/// Nothing if the file holds no finished game, and then a notice says what has become of it.
std::optional<Record> read_or_tell(const std::string& name, Survey& survey) {
    const std::filesystem::path file = survey.folder / to_path(name);
    const GuardedFile guarded(file, [](const std::string& kept_as, const std::string& /*damage*/) {
        return tr("A game in the history is damaged. It has been set aside as {0}.", kept_as);
    });
    // Another copy of the game may have cleared it away since the folder was listed.
    const bool was_there = version_of(file).has_value();
    try {
        const std::string bytes = read_file(file, largest_save_file);
        std::optional<Record> record;
        const auto read = [&](const std::filesystem::path& game) {
            if (!record.emplace(parse_save(bytes, game, survey.games)).finished()) {
                throw FileError(tr("{0}: the game in it is not finished.", to_text(game)));
            }
        };
        guarded.open(read, [](const std::string& sentence) { throw FileError(sentence); });
        return record;
    } catch (const FileError& error) {
        if (was_there) {
            survey.notices.emplace_back(error.what());
        }
        return std::nullopt;
    }
}

Job<> learn_unknown_games(Survey& survey) {
    double read = 0;
    for (const auto& [name, version] : survey.unknown) {
        if (const std::optional<Record> record = read_or_tell(name, survey)) {
            survey.known.push_back({version, outline(*record)});
            survey.known.back().summary.file = name;
            survey.index_stale = true;
        }
        co_yield ++read / count_of(survey.unknown);
    }
}

/// Games with the same rules and number of players share a solver.
Job<> review_games(Survey& survey, int most) {
    constexpr std::size_t most_solvers = 16;
    std::deque<std::pair<Setup, SharedSolver>> solvers;
    for (IndexEntry& entry : survey.known) {
        const bool due = entry.summary.awaits_review && most-- > 0;
        const std::optional<Record> record = due ? read_or_tell(entry.summary.file, survey) : std::nullopt;
        if (!record) {
            continue;
        }
        const Setup problem{record->match.setup().rules, plain_seats(record->match.setup().players())};
        auto solved = std::ranges::find(solvers, problem, &std::pair<Setup, SharedSolver>::first);
        if (solved == solvers.end()) {
            Job<SharedSolver> solving = problem.game().solve(problem.rules, problem.players());
            const SharedSolver solver = co_await solving;
            solvers.erase(solvers.begin() + std::min<std::ptrdiff_t>(std::ssize(solvers), most_solvers - 1),
                          solvers.end());
            solved = solvers.emplace(solvers.begin(), problem, solver);
        }
        Job<Review> reviewing = review(record->match, solved->second);
        const Review found = co_await reviewing;
        add_review(entry.summary, found);
        survey.index_stale = true;
    }
}

/// A folder full of bad files must not bury the screen in notices.
std::vector<std::string> first_few(std::vector<std::string> notices) {
    constexpr std::size_t most = 3;
    if (notices.size() > most) {
        const std::size_t others = notices.size() - (most - 1);
        notices.resize(most);
        notices.back() = tr("Other files in the history that cannot be read, and are kept: {0}.", others);
    }
    return notices;
}

std::vector<Summary> newest_first(std::vector<IndexEntry> entries) {
    std::ranges::sort(entries, std::greater{}, [](const IndexEntry& entry) {
        return std::tie(entry.summary.time, entry.version.written, entry.summary.file);
    });
    return mapped(entries, [](IndexEntry& entry) { return std::move(entry.summary); });
}

Job<Listing> list_games(std::filesystem::path folder, Games games, int reviews) {
    Survey survey;
    try {
        const IndexKeeper keeper{survey};
        survey = survey_folder(folder, games);
        co_await learn_unknown_games(survey).as_part();
        co_await review_games(survey, reviews);
    } catch (const FileError& error) {
        co_return Listing{.notices = {error.what()}};
    }
    Listing listing{newest_first(std::move(survey.known)), first_few(std::move(survey.notices))};
    listing.unreviewed = static_cast<int>(std::ranges::count(listing.games, true, &Summary::awaits_review));
    co_return listing;
}

bool holds_game(const std::filesystem::path& file, const std::string& text, const Games& games) {
    const std::optional<Record> held = version_of(file) ? save_if_readable(file, games) : std::nullopt;
    return held && save_text(*held) == text;
}

void delete_file(const std::filesystem::path& file) {
    try {
        disk::remove(file);
    } catch (const std::system_error& error) {
        throw FileError(tr("{0}: the file cannot be deleted: {1}.", to_text(file), error.code().message()));
    }
}

} // namespace

bool History::add(const Record& finished) const {
    const std::string text = save_text(finished);
    std::error_code told_by_the_write;
    std::filesystem::create_directories(folder_, told_by_the_write);
    // Whatever else has the name, such as a damaged copy, is not written over.
    const std::string stem = std::to_string(finished.time) + '-' + fingerprint(text);
    bool added = false;
    claim_name(
        folder_, [&](int number) { return stem + std::string(to_size(number - 1), '+') + ".json"; },
        [&](const std::filesystem::path& file) {
            if (is_there(file)) {
                return holds_game(file, text, games_);
            }
            write_file(file, text);
            added = true;
            return true;
        });
    return added;
}

void History::withdraw_earlier_end(const Record& reopened) const {
    const Match& match = reopened.match;
    if (!match.reopened) {
        return;
    }
    for (const std::string& name : names()) {
        const std::filesystem::path file = file_of(name);
        if (!name.starts_with(std::to_string(*match.reopened) + '-')) {
            continue;
        }
        const std::optional<Record> earlier = save_if_readable(file, games_);
        if (!earlier || &earlier->match.info() != &match.info() || earlier->match.cup() != match.cup() ||
            earlier->match.setup().seats != match.setup().seats ||
            save_text(*earlier) == save_text(reopened)) {
            continue;
        }
        if (reopened.finished() || !match.begins_with(earlier->match)) {
            delete_file(file);
        }
    }
}

std::vector<std::string> History::names() const {
    try {
        return mapped(game_files(folder_), &FileVersions::value_type::first);
    } catch (const FileError&) {
        return {};
    }
}

Job<Listing> History::list(int reviews) const {
    return list_games(folder_, games_, reviews);
}

std::vector<std::string> History::clear() const {
    Survey survey = survey_folder(folder_, games_);
    for (const IndexEntry& entry : survey.known) {
        delete_file(folder_ / to_path(entry.summary.file));
    }
    for (const auto& [name, version] : survey.unknown) {
        if (read_or_tell(name, survey)) {
            delete_file(folder_ / to_path(name));
        }
    }
    if (!survey.index_barred && version_of(folder_ / index_name)) {
        delete_file(folder_ / index_name);
    }
    return first_few(std::move(survey.notices));
}

} // namespace pegs::store
