#include "console/game_text.hpp"

#include "base/disk.hpp"
#include "base/translate.hpp"

namespace pegs {

std::filesystem::path GameFlags::data_root() const {
    std::filesystem::path root = data_dir ? *data_dir : usual_data_folder();
    if (root.empty()) {
        throw std::runtime_error(tr("There is no home folder to keep saves and boards in. Give --data-dir."));
    }
    return root;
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
