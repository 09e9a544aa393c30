#pragma once
#include <span>
#include <string_view>

namespace nibble {

struct SeedPrompt {
    enum class Kind { Question, Opening };
    Kind kind;
    std::string_view text;
};

/// Starts for the model's own calibration text. Every stretch of the list mixes prose, code, mathematics and languages.
std::span<const SeedPrompt> seedPrompts();

} // namespace nibble
