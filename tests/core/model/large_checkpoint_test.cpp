#include <QTest>

#include "tests/core/formats/torch_writer.h"
#include "tests/core/model/model_copy.h"

#include <sys/resource.h>

using namespace nibble;
using namespace nibble::testing;
namespace fs = std::filesystem;

namespace {

// LLaMA-13B, in files whose weights are holes.
constexpr int width = 5120;
constexpr int feedForward = 13824;
constexpr int layers = 40;
constexpr int vocabulary = 32000;

StoredTensor hole(Dimensions shape)
{
    return {.typeName = "F16", .shape = std::move(shape)};
}

void writeMetaShards(const fs::path& folder)
{
    TensorTable half{{"tok_embeddings.weight", hole({vocabulary, width / 2})},
                     {"norm.weight", hole({width})},
                     {"output.weight", hole({vocabulary / 2, width})}};
    for (int layer = 0; layer < layers; ++layer) {
        const std::string block = "layers." + std::to_string(layer) + ".";
        for (const char* name : {"attention.wq.weight", "attention.wk.weight", "attention.wv.weight"})
            half[block + name] = hole({width / 2, width});
        half[block + "attention.wo.weight"] = hole({width, width / 2});
        half[block + "feed_forward.w1.weight"] = half[block + "feed_forward.w3.weight"] =
            hole({feedForward / 2, width});
        half[block + "feed_forward.w2.weight"] = hole({width, feedForward / 2});
        half[block + "attention_norm.weight"] = half[block + "ffn_norm.weight"] = hole({width});
    }
    writeStateDict(folder / "consolidated.00.pth", half);
    writeStateDict(folder / "consolidated.01.pth", half);
    writeFileAtomically(folder / "params.json",
                        R"({"dim": 5120, "n_heads": 40, "n_layers": 40, "norm_eps": 1e-06, "vocab_size": -1})");
}

void writePyllamaShards(const fs::path& folder)
{
    const auto shard = [&](int number) {
        return folder / qPrintable(QString::asprintf("pytorch_model-%05d-of-%05d.bin", number, layers + 1));
    };
    for (int layer = 0; layer < layers; ++layer) {
        const std::string block = "model.layers." + std::to_string(layer) + ".";
        TensorTable tensors;
        for (const char* name : {"q", "k", "v", "o"})
            tensors[block + "self_attn." + name + "_proj.weight"] = hole({width, width});
        tensors[block + "mlp.gate_proj.weight"] = tensors[block + "mlp.up_proj.weight"] = hole({feedForward, width});
        tensors[block + "mlp.down_proj.weight"] = hole({width, feedForward});
        tensors[block + "input_layernorm.weight"] = tensors[block + "post_attention_layernorm.weight"] = hole({width});
        writeStateDict(shard(layer + 1), tensors);
    }
    writeStateDict(shard(layers + 1), {{"model.embed_tokens.weight", hole({vocabulary, width})},
                                       {"model.norm.weight", hole({width})},
                                       {"lm_head.weight", hole({vocabulary, width})}});
    writeFileAtomically(folder / "config.json", R"({"model_type": "llama", "hidden_size": 5120, "vocab_size": 32000,
        "intermediate_size": 13824, "num_attention_heads": 40, "num_hidden_layers": 40})");
}

rusage usageSoFar()
{
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage;
}

} // namespace

/// A program of its own, so that the peak of its memory is that of opening.
class LargeCheckpointTest : public QObject {
    Q_OBJECT
private slots:
    void readsOnlyHeaders_data()
    {
        QTest::addColumn<bool>("meta");
        QTest::newRow("Meta's shards") << true;
        QTest::newRow("pyllama's shards") << false;
    }

    void readsOnlyHeaders()
    {
        QFETCH(bool, meta);
        const TemporaryFolder folder;
        (meta ? writeMetaShards : writePyllamaShards)(folder.path());
        const rusage before = usageSoFar();
        const Checkpoint checkpoint = openCheckpoint(folder.path(), {}, {.needsTokenizer = false});
        QCOMPARE(report(checkpoint.findings, Severity::Blocker), "");
        QCOMPARE(checkpoint.tensors->shape({Role::Embedding}).columns, width);
        const rusage after = usageSoFar();
        QCOMPARE(checkpoint.parameters, 13'015'864'320U); // as published
        QCOMPARE(checkpoint.config.maxContext, 2048);

        constexpr long limitKilobytes = 200 * 1024;
        QCOMPARE_LT(after.ru_maxrss, limitKilobytes);
        // Pages that were given back leave no peak, but reading takes a fault for every 2 MB at least.
        const long faults = after.ru_minflt + after.ru_majflt - before.ru_minflt - before.ru_majflt;
        QCOMPARE_LT(faults, static_cast<long>(checkpoint.bytes >> 21));
    }
};

QTEST_APPLESS_MAIN(LargeCheckpointTest)
#include "large_checkpoint_test.moc"
