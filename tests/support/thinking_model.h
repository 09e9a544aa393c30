#pragma once
#include "core/base/files.h"

namespace nibble::testing {

/// Makes `folder` a view of `model`, whose template is `turns` and then opens a reasoning block, unless told not to.
inline std::filesystem::path thinkingViewOf(const std::filesystem::path& model, const std::filesystem::path& folder,
                                            const std::string& turns)
{
    std::filesystem::create_directories(folder);
    for (const auto& file : std::filesystem::directory_iterator(model))
        std::filesystem::create_symlink(file.path(), folder / file.path().filename());
    writeFileAtomically(folder / "chat_template.jinja",
                        turns + "{% if enable_thinking is not false %}<think>{% endif %}");
    return folder;
}

inline constexpr const char* sampleTurns =
    "{{ bos_token }}{% for m in messages %}{{ '<|' + m.role + '|>' + m.content + eos_token }}{% endfor %}<|assistant|>";
inline constexpr const char* chatMlTurns =
    "{% for m in messages %}{{ '<|im_start|>' + m.role + '\\n' + m.content + '<|im_end|>\\n' }}{% endfor %}"
    "{{ '<|im_start|>assistant\\n' }}";

} // namespace nibble::testing
