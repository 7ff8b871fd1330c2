#include "base/fields.hpp"

#include "base/translate.hpp"

#include <nlohmann/json.hpp>

namespace pegs {

Fields::Fields(const nlohmann::json& object, std::filesystem::path file)
    : object_(&object), file_(std::move(file)) {
    if (!object.is_object()) {
        throw FileError(tr("{0}: its contents are not in the shape expected.", file_.string()));
    }
}

void Fields::refuse(const std::string& key) const {
    throw FileError(tr("{0}: “{1}” has a value that cannot be used.", file_.string(), key));
}

void Fields::require_format(int newest) const {
    const nlohmann::json format = object_->value("format", nlohmann::json());
    if (format.is_number() && format.get<double>() > newest) {
        throw NewerFormat(tr("{0} was written by a newer version, and is left as it is.", file_.string()));
    }
    if (!format.is_number() || format.get<double>() < 1) {
        throw FileError(tr("{0}: it has no format number that this game writes.", file_.string()));
    }
}

nlohmann::json Fields::get(const std::string& key, const nlohmann::json& usual) const {
    return object_->contains(key) ? need(key, usual) : usual;
}

const nlohmann::json& Fields::need(const std::string& key, const nlohmann::json& like) const {
    const auto value = object_->find(key);
    if (value == object_->end()) {
        throw FileError(tr("{0}: “{1}” is missing.", file_.string(), key));
    }
    if (like.is_number() ? !value->is_number_integer() : value->type() != like.type()) {
        refuse(key);
    }
    return *value;
}

Fields Fields::within(const std::string& key) const {
    static const nlohmann::json empty = nlohmann::json::object();
    return {object_->contains(key) ? need(key, empty) : empty, file_};
}

} // namespace pegs
