#include "base/json.hpp"

#include "base/text.hpp"
#include "base/translate.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <sstream>
#include <utility>

namespace pegs {
namespace {

/// Follows the parser through a text. It stops at the first fault, and builds nodes if it is given a root.
class JsonWalker {
public:
    JsonWalker(std::string_view text, std::filesystem::path file, JsonNode* root)
        : text_(text), stream_(std::string(text)), file_(std::move(file)), root_(root) {}

    void walk() {
        // The parser would take a zero byte for the end, and overlook the rest.
        if (const std::size_t zero = text_.find('\0'); zero != std::string_view::npos) {
            throw error_at(file_, line_at(zero), tr("this is not a text file"));
        }
        nlohmann::json::sax_parse(stream_, this, nlohmann::json::input_format_t::json, true, true);
    }

    bool null() { return add(JsonNode::Type::null, "null"); }
    bool boolean(bool value) { return add(JsonNode::Type::scalar, value ? "true" : "false"); }
    bool number_integer(std::int64_t value) { return string(std::to_string(value)); }
    bool number_unsigned(std::uint64_t value) { return string(std::to_string(value)); }
    bool number_float(double /*value*/, const std::string& spelling) { return string(spelling); }
    bool string(const std::string& value) { return add(JsonNode::Type::scalar, value); }
    static bool binary(const nlohmann::json::binary_t& /*value*/) { return false; }
    bool start_object(std::size_t /*size*/) { return open(JsonNode::Type::object, "{…}"); }
    bool start_array(std::size_t /*size*/) { return open(JsonNode::Type::list, "[…]"); }
    bool end_object() { return end_array(); }

    bool end_array() {
        open_.pop_back();
        return true;
    }

    bool key(const std::string& name) {
        key_ = name;
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/, const std::exception& /*error*/) {
        constexpr std::size_t shown = 20;
        const bool at_end = position > text_.size();
        const std::size_t at = at_end ? text_.find_last_not_of(" \t\n") + 1 : position - 1;
        const std::size_t line_start = text_.substr(0, at).rfind('\n') + 1;
        const std::size_t column = code_points(text_.substr(line_start, at - line_start)).size() + 1;
        const std::size_t from = std::max(line_start, at - std::min(at, shown));
        throw error_at(file_, line_at(at),
                       at_end ? tr("the JSON ends too soon, at column {0}", column)
                              : tr("the JSON is broken at column {0}, near: {1}", column,
                                   printable(text_.substr(from, at + 1 - from), shown + 1)));
    }

private:
    int line_at(std::size_t offset) {
        for (; counted_ < std::min(offset, text_.size()); ++counted_) {
            line_ += text_[counted_] == '\n' ? 1 : 0;
        }
        return line_;
    }

    int current_line() {
        const std::streamoff read = stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in);
        return line_at(static_cast<std::size_t>(read) - 1);
    }

    bool add(JsonNode::Type type, const std::string& text) {
        if (root_ != nullptr) {
            newest_ = open_.empty() ? root_ : &open_.back()->children.emplace_back();
            *newest_ = {type, current_line(), std::exchange(key_, {}), text, {}};
        }
        return true;
    }

    bool open(JsonNode::Type type, const std::string& text) {
        if (std::cmp_equal(open_.size(), deepest_json)) {
            throw error_at(file_, current_line(), tr("the JSON is nested more than {0} deep", deepest_json));
        }
        add(type, text);
        open_.push_back(newest_);
        return true;
    }

    std::string_view text_;
    std::istringstream stream_;
    std::filesystem::path file_;
    JsonNode* root_;
    JsonNode* newest_ = nullptr;
    std::vector<JsonNode*> open_;
    std::string key_;
    std::size_t counted_ = 0;
    int line_ = 1;
};

} // namespace

nlohmann::json parse_json(std::string_view text, const std::filesystem::path& file) {
    JsonWalker(text, file, nullptr).walk();
    return nlohmann::json::parse(text, nullptr, true, true);
}

JsonNode parse_json_nodes(std::string_view text, const std::filesystem::path& file) {
    // The first walk allocates next to nothing, so a refusal is cheap.
    JsonWalker(text, file, nullptr).walk();
    JsonNode root;
    JsonWalker(text, file, &root).walk();
    return root;
}

Fields::Fields(const nlohmann::json& object, std::filesystem::path file)
    : object_(&object), file_(std::move(file)) {
    if (!object.is_object()) {
        throw FileError(tr("{0}: its contents are not in the shape expected.", to_text(file_)));
    }
}

void Fields::refuse(const std::string& key) const {
    throw FileError(tr("{0}: “{1}” has a value that cannot be used.", to_text(file_), key));
}

void Fields::require_format(int newest) const {
    const nlohmann::json format = object_->value("format", nlohmann::json());
    if (format.is_number() && format.get<double>() > newest) {
        throw NewerFormat(tr("{0} was written by a newer version, and is left as it is.", to_text(file_)));
    }
    if (!format.is_number() || format.get<double>() < 1) {
        throw FileError(tr("{0}: it has no format number that this game writes.", to_text(file_)));
    }
}

nlohmann::json Fields::get(const std::string& key, const nlohmann::json& usual) const {
    return object_->contains(key) ? need(key, usual) : usual;
}

const nlohmann::json& Fields::need(const std::string& key, const nlohmann::json& like) const {
    const auto value = object_->find(key);
    if (value == object_->end()) {
        throw FileError(tr("{0}: “{1}” is missing.", to_text(file_), key));
    }
    if (like.is_number() ? !value->is_number_integer() : value->type() != like.type()) {
        refuse(key);
    }
    return *value;
}

int Fields::whole(const std::string& key, const nlohmann::json& value, int low, int high) const {
    if (!value.is_number_integer() || value.get<double>() < low || value.get<double>() > high) {
        refuse(key);
    }
    return value.get<int>();
}

Fields Fields::within(const std::string& key) const {
    static const nlohmann::json empty = nlohmann::json::object();
    return {object_->contains(key) ? need(key, empty) : empty, file_};
}

} // namespace pegs
