#pragma once

#include "games/snakes/print/sheet.hpp"

#include <filesystem>

namespace pegs::snakes {

/// The paper of the country in a locale's name, such as "en_US.UTF-8".
Paper paper_of(std::string_view locale);
/// The paper of the user's locale.
Paper local_paper();

/// The documents folder that the text of a `user-dirs.dirs` file names, if it names one.
std::optional<std::filesystem::path> documents_in(const std::string& user_dirs,
                                                  const std::filesystem::path& home);
/// The user's documents, or `prints` in the data folder if there are none or it is not the usual one.
std::filesystem::path folder_for_prints(const std::filesystem::path& data_root);

} // namespace pegs::snakes
