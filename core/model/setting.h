#pragma once
#include "core/base/error.h"
#include "core/base/json.h"

#include <memory>
#include <optional>

namespace nibble {

/// A value in one of a model's JSON files, which knows its file and its key. Null counts as absent.
/// Asking for a type that it does not have, or for a range that it is not in, throws and names both.
class Setting {
public:
    using Scalar = std::variant<bool, int, double, std::string>;

    Setting() = default;
    /// The object that `file` holds; absent if the path is empty.
    static Setting read(const std::filesystem::path& file);
    /// `origin` is the file that messages name.
    static Setting parse(std::string_view json, const std::filesystem::path& origin = {});
    static Setting of(const Scalar& value);
    static Setting object(const std::filesystem::path& origin,
                          std::initializer_list<std::pair<const char*, Scalar>> members);

    const std::filesystem::path& file() const { return m_file; }
    const std::string& key() const { return m_key; }
    bool present() const { return m_value != nullptr; }
    bool isText() const;
    /// Whether it is present and none of false, 0 and empty.
    bool isOn() const;

    Setting operator[](const std::string& key) const;
    /// This one if it is present.
    Setting orElse(const Setting& other) const { return present() ? *this : other; }
    /// Throws if it is absent.
    Setting required() const;

    std::optional<int> integer(int lowest, int highest) const;
    std::optional<double> number(double lowest, double highest) const;
    std::optional<bool> flag() const;
    std::optional<std::string> text() const;
    /// A list's items. Any other value is a list of one.
    std::vector<Setting> items() const;
    std::vector<std::pair<std::string, Setting>> members() const;

    /// For a value that is well formed, but asks for something that Nibble does not have.
    Error unsupported(std::string_view supported) const;
    /// For a value that contradicts the model's other settings, or its weights.
    Error misfit(Message cause) const;
    /// For a list that does not fit the model's sizes.
    Error wrongLength(int needed) const;

    /// A copy of this object with one member added or replaced.
    Setting with(const std::string& key, const Setting& value) const;
    Setting without(const std::string& key) const;
    /// Standard JSON, as a file's text.
    std::string toJson() const;

private:
    Setting child(const Json* value, const std::string& key) const;
    void requireObject() const;
    std::string shortText() const;
    Error wrongValue(Message cause) const;

    std::shared_ptr<const Json> m_value;
    std::filesystem::path m_file;
    std::string m_key;
};

/// The remedy where the settings in this file do not fit the model.
Message usePublishedSettings(const std::filesystem::path& file);

} // namespace nibble
