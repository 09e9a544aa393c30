#pragma once
#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

namespace nibble {

// How enum values are spelled on the command line and in the database, in the enums' order. Never translated.
inline constexpr std::array presetNames{"fast", "balanced", "best"};
inline constexpr std::array methodNames{"gptq", "rtn"};
inline constexpr std::array speakerNames{"user", "assistant"};
inline constexpr std::array endingNames{"streaming",   "finished", "stopped", "length", "context_full",
                                        "interrupted", "failed",   "loop",    "edited"};

template <typename Enum, std::size_t count>
const char* nameOf(Enum value, const std::array<const char*, count>& names)
{
    return names.at(static_cast<std::size_t>(value));
}

template <typename Enum, std::size_t count>
std::optional<Enum> valueNamed(std::string_view name, const std::array<const char*, count>& names)
{
    const auto found = std::find(names.begin(), names.end(), name);
    return found == names.end() ? std::optional<Enum>() : static_cast<Enum>(found - names.begin());
}

} // namespace nibble
