#pragma once
#include <concepts>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

/// Marks a string literal for translation, in the Qt context "core".
#define NIBBLE_TR(text) text

namespace nibble {

/// A size, shown to the user in bytes, KB, MB or GB.
struct Bytes {
    std::uint64_t count = 0;
};

/// One value in a message. Text arguments are never translated.
struct Argument {
    Argument(const char* text) : value(std::string(text)) {}
    Argument(std::string text) : value(std::move(text)) {}
    Argument(std::string_view text) : value(std::string(text)) {}
    Argument(const std::filesystem::path& path) : value(path.string()) {}
    Argument(std::integral auto number) : value(static_cast<std::int64_t>(number)) {}
    Argument(std::floating_point auto number) : value(static_cast<double>(number)) {}
    Argument(Bytes bytes) : value(bytes) {}

    std::variant<std::string, std::int64_t, double, Bytes> value;
};

/// Words for the user, kept as a template with %1 to %9 and its arguments so that the app can translate them.
struct Message {
    Message() = default;
    template <std::convertible_to<Argument>... Arguments>
    Message(const char* marked, const Arguments&... values) : pattern(marked), arguments{Argument(values)...}
    {
    }

    bool empty() const { return *pattern == '\0'; }
    std::string english() const;

    const char* pattern = ""; ///< a NIBBLE_TR literal
    std::vector<Argument> arguments;
};

/// Fills `pattern` in one pass, so that an argument which holds "%2" stays as it is.
std::string fillPattern(std::string_view pattern, const std::vector<Argument>& arguments,
                        const std::function<std::string(const Argument&)>& format);

/// "512 bytes", "3 KB", "87 MB", "1.2 GB", in powers of 1024.
std::string formatBytes(Bytes bytes);

} // namespace nibble
