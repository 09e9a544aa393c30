#pragma once
#include <cstdint>
#include <ctime>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace nibble {

class Invocation;

struct Option {
    enum class Kind { Flag, Text, Whole, Number, Seed, Size, Choice, Device, Time, Tokens };

    const char* name = "";  ///< "--threads", or "MODEL" for a positional argument
    const char* alias = ""; ///< "-t"
    Kind kind = Kind::Text;
    const char* value = ""; ///< its placeholder in the help; for a Choice, the choices with | between them
    const char* help = "";  ///< a NIBBLE_TR literal
    double least = 0;       ///< of a Whole or Number
    double most = 0;
    bool required = false;

    bool positional() const { return *name != '-'; }
    bool spelled(std::string_view word) const
    {
        return !positional() && !word.empty() && (word == name || word == alias);
    }
    /// As a synopsis has it: "-p, --prompt TEXT".
    std::string spelling() const;
};

struct Command {
    const char* name = "";
    const char* summary = ""; ///< a NIBBLE_TR literal
    std::vector<Option> options;
    void (*run)(Invocation&) = nullptr;
};

const std::vector<Command>& commands();
/// Null if there is none of that name.
const Command* findCommand(std::string_view name);

/// What the user typed, checked against a command's options, and asked for by an option's name.
class Arguments {
public:
    /// Throws for a value that its option does not take, and for a required one that is missing.
    Arguments(const Command* command, std::map<std::string, std::string> values);

    /// Null only with --help or --version.
    const Command* command() const { return m_command; }
    bool has(const std::string& name) const { return m_values.contains(name); }
    /// Empty if not given.
    std::string text(const std::string& name) const;
    int whole(const std::string& name, int fallback = 0) const;
    float number(const std::string& name, float fallback) const;
    std::uint64_t seed(std::uint64_t fallback) const;
    /// A number of bytes, or of KB, MB or GB in powers of 1024.
    std::optional<std::uint64_t> size(const std::string& name) const;
    std::optional<std::tm> time(const std::string& name) const;
    std::vector<std::int32_t> tokens(const std::string& name) const;

private:
    void check(const Option& option) const;

    const Command* m_command;
    std::map<std::string, std::string> m_values;
};

/// Throws for wrong usage.
Arguments parseArguments(const std::vector<std::string>& words);

} // namespace nibble
