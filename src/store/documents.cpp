#include "store/documents.hpp"

#include "base/files.hpp"

namespace pegs::store {

std::filesystem::path folder_for_documents(const std::filesystem::path& data_root, const char* otherwise) {
    std::filesystem::path documents = documents_folder();
    std::error_code unknown;
    if (std::filesystem::is_directory(documents, unknown) && data_root == usual_data_folder()) {
        return documents;
    }
    return data_root / otherwise;
}

Job<Written> add_document(std::filesystem::path data_root, std::string name, Job<std::string> bytes) {
    try {
        const std::string made = co_await bytes;
        co_return Written{to_text(add_file(folder_for_documents(data_root, "prints"), to_path(name), made))};
    } catch (const std::runtime_error& error) {
        co_return Written{.fault = error.what()};
    }
}

} // namespace pegs::store
