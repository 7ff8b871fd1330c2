#include "shell/transfer.hpp"

#include "base/calendar.hpp"
#include "base/text.hpp"
#include "base/translate.hpp"
#include "store/documents.hpp"
#include "table/dialog.hpp"
#include "table/folder_browser.hpp"
#include "table/parts.hpp"

namespace pegs {
namespace {

/// Waits for a job that must not be left half done, and gives way to what comes of it.
template <class Result>
class WaitDialog final : public Dialog {
public:
    WaitDialog(ui::Stage& stage, Task<Result> task, std::string failure,
               std::function<void(const Result&)> done)
        : Dialog(stage, "transfer"), task_(std::move(task)), failure_(std::move(failure)),
          done_(std::move(done)) {}

    bool busy() const override { return true; }

    void compose(ui::Page& page) override {
        ui::put_dialog(page, {520, 150}, {}, progress(tr("Going through the files…"), task_.done()), {});
    }

private:
    void close() override {}

    void update() override {
        try {
            if (const Result* result = task_.result()) {
                Dialog::close();
                done_(*result);
            }
        } catch (const std::exception& error) {
            Dialog::close();
            open_dialog<MessageDialog>(stage(), failure_, error.what());
        }
    }

    Task<Result> task_;
    std::string failure_;
    std::function<void(const Result&)> done_;
};

class ArchiveChooser final : public Dialog {
public:
    ArchiveChooser(ui::Stage& stage, FolderBrowser::Pick take)
        : Dialog(stage, "import"), take_(std::move(take)) {}

    void compose(ui::Page& page) override {
        ui::put_dialog(page, {924, 684}, title(tr("Choose the zip file to import")), folders_.block(take_),
                       ui::row({back_button()}));
    }

private:
    FolderBrowser::Pick take_;
    FolderBrowser folders_;
};

std::string archive_name(int copy) {
    return fmt::format("pegs-and-ladders-{}{}.zip", to_text(today()),
                       copy == 1 ? "" : fmt::format("-{}", copy));
}

/// Returns the archive's path.
Job<std::string> exported(std::filesystem::path root, GameModules modules, bool as_download) {
    std::filesystem::path archive = to_path(archive_name(1));
    if (!as_download) {
        const std::filesystem::path folder = store::folder_for_documents(root, "exports");
        make_folder(folder);
        archive = std::filesystem::absolute(claim_name(folder, archive_name));
    }
    Job<> packing = store::export_data(root, modules, archive).as_part();
    co_await packing;
    co_return to_text(archive);
}

std::string what_was_added(const store::Imported& added, const People& people) {
    std::vector<std::string> lines;
    if (added.finished + added.unfinished + added.others > 0) {
        lines.push_back(tr("Finished games: {0}. Unfinished games: {1}. Boards and other files: {2}.",
                           added.finished, added.unfinished, added.others));
    }
    if (!people.empty()) {
        lines.push_back(tr("New people: {0}.", people.size()));
    }
    if (added.unfinished > 0) {
        lines.push_back(tr("An unfinished game is under Continue, or else in History."));
    }
    return lines.empty() ? tr("Everything in that file was here already.") : join(lines, "\n");
}

} // namespace

void Transfer::export_data() const {
    const auto tell = [&stage = stage](const std::string& archive) {
        open_dialog<MessageDialog>(
            stage, tr("Your data is exported"),
            tr("Your games and boards are in {0}. Import that file on another device.", archive), true);
    };
    open_dialog<WaitDialog<std::string>>(stage,
                                         worker.start(exported(root, modules, stage.browser().has_value())),
                                         tr("That could not be done"), tell);
}

void Transfer::ask_for_archive(std::function<void(const std::filesystem::path&)> take) const {
    if (stage.browser()) {
        stage.browser()->pick_file();
    } else {
        open_dialog<ArchiveChooser>(stage, std::move(take));
    }
}

void Transfer::import_data(const std::filesystem::path& archive,
                           std::function<People(const store::Imported&)> take_up) const {
    const auto tell = [&stage = stage, take_up = std::move(take_up)](const store::Imported& added) {
        const People people = take_up(added);
        open_dialog<MessageDialog>(stage, tr("The import is done"), what_was_added(added, people), true);
    };
    open_dialog<WaitDialog<store::Imported>>(stage, worker.start(store::import_data(root, modules, archive)),
                                             tr("This file cannot be imported"), tell);
}

} // namespace pegs
