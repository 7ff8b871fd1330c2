#include "console/game_text.hpp"

#include "base/disk.hpp"
#include "base/terminal.hpp"
#include "base/translate.hpp"

namespace pegs {

std::filesystem::path GameFlags::data_root() const {
    std::filesystem::path root = data_dir ? *data_dir : usual_data_folder();
    if (root.empty()) {
        throw std::runtime_error(tr("There is no home folder to keep saves and boards in. Give --data-dir."));
    }
    return root;
}

void GameFlags::protect(const std::filesystem::path& input_file) const {
    if (std::error_code missing;
        output_file && std::filesystem::equivalent(input_file, *output_file, missing)) {
        throw FileError(tr("{0}: this would write over {1}, which is to be read. Give another file to write.",
                           to_text(*output_file), to_text(input_file)));
    }
    if (output_goes_to(input_file)) {
        throw FileError(tr("{0}: standard output goes to this file, which is to be read. Send it to another.",
                           to_text(input_file)));
    }
}

void GameFlags::protect_standard_input() const {
    if (output_file && input_comes_from(*output_file)) {
        throw FileError(tr("{0}: this would write over the file that standard input comes from. Give another "
                           "file to write.",
                           to_text(*output_file)));
    }
}

Flag paper_flag(draw::Paper& paper) {
    return {"--paper", "a4|letter", tr("The size of the page (default a4)"), [&paper](std::string_view text) {
                paper = static_cast<draw::Paper>(read_choice(text, {"a4", "letter"}));
            }};
}

std::string GameText::analyse(const OddsQuestion& /*question*/, Progress& /*progress*/) const {
    throw std::runtime_error(tr("There is no report on the odds of {0}.", info_.title()));
}

std::string GameText::simulate(const OddsQuestion& /*question*/, Progress& /*progress*/) const {
    throw std::runtime_error(tr("There is no simulator for {0}.", info_.title()));
}

Simulation GameText::simulation(const OddsQuestion& question, Progress& progress) const {
    const Seed seed = given_.cup().seed;
    if (!given_.seed) {
        progress.note(tr("Seed: {0}", seed));
    }
    return {question.games, seed, question.threads};
}

} // namespace pegs
