#include "core/base/error.h"
#include "gpu/devices/child_process.h"
#include "gpu/probe/survey.h"
#include "gpu/probe/trials.h"

#include <charconv>
#include <cstdio>

namespace {

using namespace nibble;

constexpr const char* usage = R"(Usage: nibble-probe [--device DEVICE] [--layers N] [--prompt N] [--depth N]

Runs Nibble's self-test on every GPU, then times a model of Llama 3 8B's shape on it.
The modules lie beside this program or in ../lib/nibble.

  --device DEVICE  only this one: cpu, vulkan[:N] or cuda[:N]
  --layers N       of the model, 0 to 32 (default: 32); 0 only tests
  --prompt N       tokens in the prompt, 1 to 512 (default: 512)
  --depth N        tokens before the second reply, 0 to 8000 (default: 4096)
)";

bool readNumber(const std::string& text, int least, int most, int& number)
{
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    return error == std::errc() && stop == end && number >= least && number <= most;
}

bool readOption(const std::string& name, const std::string& value, SurveySettings& settings)
{
    if (name == "--device")
        settings.device = parseDeviceRequest(value);
    return name == "--device" || (name == "--layers" && readNumber(value, 0, 32, settings.layers)) ||
           (name == "--prompt" && readNumber(value, 1, 512, settings.promptTokens)) ||
           (name == "--depth" && readNumber(value, 0, 8000, settings.depth));
}

int run(const std::vector<std::string>& words)
{
    if (words.size() == 8 && words[0] == "--report") {
        behaveAsChild();
        std::fputs(answerParent(std::span(words).subspan(1)).c_str(), stdout);
        return 0;
    }
    SurveySettings settings;
    for (std::size_t at = 0; at < words.size(); at += 2)
        if (at + 1 == words.size() || !readOption(words[at], words[at + 1], settings)) {
            const bool asked = words[at] == "--help" || words[at] == "-h";
            std::fputs(usage, asked ? stdout : stderr);
            return asked ? 0 : 2;
        }
    return survey(settings) ? 0 : 1;
}

} // namespace

int main(int argc, char** argv)
try {
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ); // a driver may crash before the next line
    return run({argv + 1, argv + argc});
} catch (const std::exception& exception) {
    std::fprintf(stderr, "nibble-probe: %s\n", asError(exception).what());
    return 1;
}
