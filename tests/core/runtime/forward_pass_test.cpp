#include "core/compute/plain_rounding.h"
#include "core/cpu/cpu_backend.h"
#include "core/runtime/model.h"
#include "tests/support/test_data.h"

#include <QTest>

#include <random>

using namespace nibble;
using namespace nibble::testing;

namespace {

const ModelConfig config{.layers = 2,
                         .width = 72,
                         .feedForwardWidth = 100,
                         .heads = 4,
                         .kvHeads = 2,
                         .headSize = 24,
                         .vocabulary = 50,
                         .maxContext = 1024,
                         .qkvBias = true};

/// Random weights. That the logits are the right ones is tested on real checkpoints, in core/model.
class RandomTensors final : public TensorSource {
public:
    explicit RandomTensors(bool quantized, float peak = 0.2F) : m_quantized(quantized), m_peak(peak) {}

    MatrixShape shape(TensorId id) const override { return matrix(id).shape; }
    Matrix matrix(TensorId id) const override
    {
        const int columns = id.role == Role::Output ? 96
                            : id.role == Role::Down ? config.feedForwardWidth
                                                    : config.width;
        const Matrix dense = denseMatrix(rowsOf(id.role), columns, values(id, rowsOf(id.role) * columns));
        return m_quantized && id.layer >= 0 ? roundToNearest(dense, symmetricShape(dense.shape, 4, 32)) : dense;
    }
    std::vector<float> normWeight(TensorId /*id*/) const override { return std::vector<float>(config.width, 1); }
    std::vector<float> bias(TensorId id) const override
    {
        return values(id,
                      id.role == Role::Query || id.role == Role::Key || id.role == Role::Value ? rowsOf(id.role) : 0);
    }

private:
    static int rowsOf(Role role)
    {
        if (role == Role::Embedding || role == Role::Head)
            return config.vocabulary;
        if (role == Role::Output || role == Role::Down)
            return config.width;
        if (role == Role::Gate || role == Role::Up)
            return config.feedForwardWidth;
        return role == Role::Query ? 96 : 48;
    }

    std::vector<float> values(TensorId id, int count) const
    {
        std::mt19937 random(static_cast<int>(id.role) * 100 + id.layer + 1);
        std::vector<float> result(count);
        for (float& value : result)
            value = m_peak * std::uniform_real_distribution<float>(-1, 1)(random);
        return result;
    }

    bool m_quantized;
    float m_peak;
};

std::vector<Token> someTokens(int count, int stride)
{
    std::vector<Token> tokens(count);
    for (int index = 0; index < count; ++index)
        tokens[index] = index * index / stride % config.vocabulary;
    return tokens;
}

std::vector<float> copyOf(std::span<const float> logits)
{
    return {logits.begin(), logits.end()};
}

void addPathsAndWeights()
{
    QTest::addColumn<CpuPath>("path");
    QTest::addColumn<bool>("quantized");
    for (const CpuPath path : supportedCpuPaths())
        for (const bool quantized : {false, true})
            QTest::addRow("%s, %s", std::string(cpuPathName(path)).c_str(), quantized ? "4-bit" : "dense")
                << path << quantized;
}

} // namespace

class ForwardPassTest : public QObject {
    Q_OBJECT

private slots:
    void logitsDoNotDependOnBatchThreadsOrNeighbours_data() { addPathsAndWeights(); }
    void logitsDoNotDependOnBatchThreadsOrNeighbours()
    {
        QFETCH(CpuPath, path);
        QFETCH(bool, quantized);
        const std::vector<Token> tokens = someTokens(300, 3), neighbour = someTokens(101, 7);
        const auto one = makeCpuBackend(path, 1), three = makeCpuBackend(path, 3);
        Model single(config, RandomTensors(quantized), *one, {.context = 300});
        std::vector<float> expected;
        for (const Token& token : tokens)
            std::ranges::copy(single.step({&token, 1}), std::back_inserter(expected));

        Model batched(config, RandomTensors(quantized), *three, {.context = 300, .sequences = 2, .outputs = 301});
        const auto logits = batched.step(std::array{SequenceInput{0, neighbour, 1}, SequenceInput{1, tokens, 300}});
        QVERIFY(copyOf(logits.subspan(config.vocabulary)) == expected);
        QVERIFY(std::ranges::equal(batched.tokens(1), tokens));
    }

    void truncatingEqualsStartingAfresh()
    {
        const auto backend = makeCpuBackend(chosenCpuPath(), 2);
        Model model(config, RandomTensors(true), *backend, {.context = 200});
        const std::vector<Token> tokens = someTokens(70, 3);
        const std::vector<float> expected = copyOf(model.step(tokens));
        model.truncate(33);
        QVERIFY(copyOf(model.step(someTokens(150, 5))) != expected);
        model.truncate(33);
        QVERIFY(copyOf(model.step(std::span(tokens).subspan(33))) == expected);
    }

    void thePlanIsWhatIsAllocated_data() { addPathsAndWeights(); }
    void thePlanIsWhatIsAllocated()
    {
        QFETCH(CpuPath, path);
        QFETCH(bool, quantized);
        const auto backend = makeCpuBackend(path, 2);
        const LoadOptions options{.context = 333};
        const std::uint64_t planned = planMemory(config, RandomTensors(quantized), *backend, options).totalBytes();
        QCOMPARE(backend->allocatedBytes(), 0U);
        {
            Model model(config, RandomTensors(quantized), *backend, options);
            QCOMPARE(backend->allocatedBytes(), planned);
            model.step(someTokens(333, 3));
            QCOMPARE(backend->allocatedBytes(), planned);
        }
        QCOMPARE(backend->allocatedBytes(), 0U);
    }

    void onlyAQuantizedModelGetsARoundedHead()
    {
        const auto backend = makeCpuBackend(supportedCpuPaths().back(), 1);
        if (backend->exact())
            QSKIP("This processor has no SIMD path.");
        const auto bytes = [&](bool quantized, bool exactHead) {
            return planMemory(config, RandomTensors(quantized), *backend, {.context = 32, .exactHead = exactHead})
                .weightsBytes;
        };
        QCOMPARE_LT(bytes(true, false), bytes(true, true));
        QCOMPARE(bytes(false, false), bytes(false, true));
    }

    void aStopKeepsWholeBatches()
    {
        const auto backend = makeCpuBackend(chosenCpuPath(), 2);
        Model model(config, RandomTensors(true), *backend, {.context = 600});
        const std::vector<Token> tokens = someTokens(600, 3);
        const std::vector<float> expected = copyOf(model.step(tokens));
        model.truncate(0);
        std::stop_source stop;
        const Progress progress(stop.get_token(), [&](double share) {
            if (share > 0.6)
                stop.request_stop();
        });
        QCOMPARE(errorOf([&] { model.step(tokens, progress); }), "Cancelled.");
        QVERIFY(!model.tokens().empty() && model.tokens().size() < tokens.size());
        QVERIFY(copyOf(model.step(std::span(tokens).subspan(model.tokens().size()))) == expected);
    }

    void badInputIsRefused()
    {
        const auto backend = makeCpuBackend(chosenCpuPath(), 1);
        Model model(config, RandomTensors(false), *backend, {.context = 8});
        VERIFY_CONTAINS(errorOf([&] { model.step(std::array{1, 50}); }), "no token 50. Use ids from 0 to 49.");
        VERIFY_CONTAINS(errorOf([&] { model.step(someTokens(9, 1)); }), "has 9 tokens, and the context holds 8");
        QVERIFY(model.tokens().empty());
        VERIFY_CONTAINS(errorOf([&] { Model(config, RandomTensors(false), *backend, {.context = 0}); }),
                        "context of 0");
        Model damaged(config, RandomTensors(false, std::numeric_limits<float>::infinity()), *backend, {.context = 8});
        VERIFY_CONTAINS(errorOf([&] { damaged.step(std::array{1}); }), "not a number");
    }
};

QTEST_APPLESS_MAIN(ForwardPassTest)
#include "forward_pass_test.moc"
