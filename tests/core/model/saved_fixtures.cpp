#include "tests/core/model/saved_fixtures.h"

#include <QTest>

namespace nibble::testing {

namespace fs = std::filesystem;

void verifyLogits(const Checkpoint& checkpoint, const Json& expected, CpuPath path, float tolerance)
{
    QVERIFY2(checkpoint.usable(), report(checkpoint.findings, Severity::Blocker).c_str());
    const std::vector<Token> tokens = expected[expected.contains("tokens") ? "tokens" : "prompt_tokens"];
    const std::vector<float> logits = allLogits(checkpoint, tokens, path);
    const std::vector<float> last = expected["last_logits"];
    const auto logitsAt = [&](std::size_t position) { return std::span(&logits[position * last.size()], last.size()); };
    QCOMPARE(logits.size(), tokens.size() * last.size());
    for (std::size_t id = 0; id < last.size(); ++id)
        QCOMPARE_LE(std::abs(logitsAt(tokens.size() - 1)[id] - last[id]), tolerance);
    for (std::size_t position = 0; position < tokens.size(); ++position) {
        const std::span row = logitsAt(position);
        if (!expected.contains("margin") || expected["margin"][position] > 2 * tolerance)
            QCOMPARE(std::ranges::max_element(row) - row.begin(), expected["argmax"][position].get<int>());
    }
}

Checkpoint openFixture(const fs::path& fixture)
{
    const Json expected = readJsonObject(fixture / "expected.json");
    return openCheckpoint(fixture / expected.value("open", ""),
                          {.base = expected.contains("base") ? fixture / expected.value("base", "") : fs::path()});
}

void verifyFixture(const Checkpoint& checkpoint, const fs::path& fixture)
{
    verifyLogits(checkpoint, readJsonObject(fixture / "expected.json"), CpuPath::Reference, 1e-3F);
}

fs::path ownFixture(const char* name)
{
    return sourceFolder() / "tests" / "core" / "model" / "data" / name;
}

} // namespace nibble::testing
