#include <QTest>

#include "core/formats/container.h"
#include "tests/core/model/model_copy.h"

using namespace nibble;
using namespace nibble::testing;
namespace fs = std::filesystem;

namespace {

/// Compares with what the real tools computed in float32.
void verifyLogits(const Checkpoint& checkpoint, const Json& expected, CpuPath path, float tolerance)
{
    QCOMPARE(report(checkpoint.findings, Severity::Blocker), "");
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

/// Qwen2 is a Llama with biases on q, k and v, so an output bias of zero makes the two equal.
void rewriteQwenAsLlama(const ModelCopy& model)
{
    const Json config = readJsonObject(model / "config.json");
    if (config["model_type"] != "qwen2")
        return;
    model.patchConfig(R"({"model_type": "llama", "attention_bias": true})");
    model.editTensors([&](TensorTable& tensors) {
        const int width = config["hidden_size"];
        for (int layer = 0; layer < config["num_hidden_layers"]; ++layer)
            tensors["model.layers." + std::to_string(layer) + ".self_attn.o_proj.bias"] =
                floatTensor({width}, std::vector<float>(width));
    });
}

} // namespace

class CheckpointTest : public QObject {
    Q_OBJECT
private slots:
    void describesTheSample()
    {
        const Checkpoint sample = openCheckpoint(sampleModel() / "");
        QCOMPARE(report(sample.findings, Severity::Blocker) + report(sample.findings, Severity::Warning), "");
        QCOMPARE(sample.folder, sampleModel());
        QCOMPARE(sample.family, "llama");
        QCOMPARE(sample.format, "safetensors");
        QCOMPARE(sample.bits, 16);
        QCOMPARE(sample.tensorName({Role::Up, 2}), "model.layers.2.mlp.up_proj.weight");
        QCOMPARE(sample.tensorName({Role::Head}), "model.embed_tokens.weight");
        QCOMPARE(sample.tensorFile({Role::Head}), sampleModel() / "model.safetensors");
        std::uint64_t stored = 0;
        for (const auto& [name, tensor] : readTensorFile(sampleModel() / "model.safetensors"))
            stored += tensor.floats().size();
        QCOMPARE(sample.parameters, stored);
        for (const char* check : {"Model type: Llama", "Weights: ", "Tokenizer: ", "Chat format: "})
            VERIFY_CONTAINS(report(sample.findings, Severity::Passed), check);
    }

    void readsEveryFloatType_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<int>("shards");
        QTest::newRow("bf16") << "BF16" << 1;
        QTest::newRow("f16") << "F16" << 1;
        QTest::newRow("f32") << "F32" << 1;
        QTest::newRow("f32 in shards") << "F32" << 3;
    }

    void readsEveryFloatType()
    {
        QFETCH(QString, type);
        QFETCH(int, shards);
        const ModelCopy model;
        model.editTensors([&](TensorTable& tensors) {
            for (auto& [name, tensor] : tensors)
                tensor = floatTensor(tensor.shape, tensor.floats(), type.toStdString());
        });
        if (shards > 1)
            model.shard(shards);
        QCOMPARE(model.open().bits, type == "F32" ? 32 : 16);
        verifyLogits(model.open(), sampleExpected(), CpuPath::Reference, 1e-4F);
    }

    void reproducesTransformers_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("config");
        for (const char* name : {"llama", "llama_bias", "llama_rope_linear", "llama_rope_llama3"}) {
            for (const char* config : {"config.json", "config_sparse.json"})
                QTest::addRow("%s, %s", name, config) << name << config;
        }
    }

    void reproducesTransformers()
    {
        SKIP_WITHOUT_REFERENCE_DATA();
        QFETCH(QString, name);
        QFETCH(QString, config);
        const ModelCopy model(referenceData("fixtures/families/" + name.toStdString()));
        model.write("config.json", readFile(model / config.toStdString()));
        for (const CpuPath path : supportedCpuPaths())
            verifyLogits(model.open(), readJsonObject(model / "expected.json"), path,
                         path == CpuPath::Reference ? 1e-4F : 0.02F);
    }

    void reproducesGptqTools_data()
    {
        QTest::addColumn<int>("bits");
        for (const char* name :
             {"autogptq-0.4-actorder", "autogptq-0.7-actorder-ragged", "autogptq-0.7-asym-zero0", "autoround-gptq",
              "gptqmodel-dynamic-head", "gptqmodel-v1-asym-zero0", "gptqmodel-v2-asym", "inc-hf"})
            QTest::newRow(name) << 4;
        QTest::newRow("gptqmodel-3bit") << 3;
        QTest::newRow("optimum-gptq-8bit") << 8;
    }

    void reproducesGptqTools()
    {
        SKIP_WITHOUT_REFERENCE_DATA();
        QFETCH(int, bits);
        const std::string name = QTest::currentDataTag();
        const ModelCopy model(referenceData("fixtures/checkpoints/" + name));
        rewriteQwenAsLlama(model);
        const Checkpoint checkpoint = model.open();
        verifyLogits(checkpoint, readJsonObject(model / "expected.json"), CpuPath::Reference, 1e-3F);
        QCOMPARE(checkpoint.format, "gptq");
        QCOMPARE(checkpoint.bits, bits);
        const std::string warnings = report(checkpoint.findings, Severity::Warning);
        QCOMPARE(warnings.find("zero points") != std::string::npos, name == "autogptq-0.7-asym-zero0");
        QVERIFY2(warnings.find("settings") == std::string::npos, warnings.c_str());
    }

    void namesTheFormatsThatItRefuses_data()
    {
        QTest::addColumn<QString>("words");
        QTest::newRow("autogptq-0.2-bin") << "PyTorch";
        QTest::newRow("meta-2shards") << "no model here";
        QTest::newRow("litgpt-0.5") << "PyTorch";
        QTest::newRow("gguf-q8-split") << "GGUF";
        QTest::newRow("awq-gemm") << "awq";
        QTest::newRow("ct-w4a16") << "compressed-tensors";
        QTest::newRow("autoround-gptq") << "qwen2";
    }

    void namesTheFormatsThatItRefuses()
    {
        SKIP_WITHOUT_REFERENCE_DATA();
        QFETCH(QString, words);
        const Checkpoint checkpoint = openCheckpoint(referenceData("fixtures/checkpoints") / QTest::currentDataTag());
        QVERIFY(!checkpoint.usable());
        VERIFY_CONTAINS(report(checkpoint.findings, Severity::Blocker), words.toStdString());
    }

    void findsEveryEndToken()
    {
        const ModelCopy model;
        model.patchConfig(R"({"eos_token_id": 0})");
        patchJson(model / "generation_config.json", R"({"eos_token_id": [0, 4, 99999]})");
        patchJson(model / "tokenizer_config.json", R"({"eos_token": {"content": "</s>"},
            "chat_template": "{% for m in messages %}{{ m.content }}<|system|><|assistant|>{% endfor %}"})");
        QCOMPARE(model.open().endTokens, (std::vector<Token>{0, 2, 3, 4}));
    }

    void takesTheModelsSamplingDefaults()
    {
        const ModelCopy model;
        model.write("generation_config.json", R"({"temperature": 0.25, "top_k": 7, "repetition_penalty": 1.5})");
        const Sampling own = model.open().sampling;
        QCOMPARE(own.temperature, 0.25F);
        QCOMPARE(own.topK, 7);
        QCOMPARE(own.repetitionPenalty, 1.5F);
        model.write("generation_config.json", R"({"do_sample": false, "temperature": 0.25})");
        QCOMPARE(model.open().sampling.temperature, 0.0F);
        model.remove("generation_config.json");
        QCOMPARE(model.open().sampling.temperature, 0.6F);
    }

    void namesACachedModelAfterItsRepository()
    {
        const TemporaryFolder cache;
        const fs::path root = cache / "models--someone--Tiny-Chat";
        const fs::path blobs = cache.copyOf(sampleModel(), root / "blobs");
        for (const char* folder : {"snapshots/0old", "snapshots/abc", "refs"})
            fs::create_directories(root / folder);
        writeFileAtomically(root / "refs/main", "abc\n");
        for (const fs::directory_entry& file : fs::directory_iterator(sampleModel())) {
            const std::string blob = std::to_string(fs::hash_value(file.path()));
            fs::rename(blobs / file.path().filename(), blobs / blob);
            fs::create_symlink("../../blobs/" + blob, root / "snapshots/abc" / file.path().filename());
        }
        for (const char* picked : {"", "snapshots", "snapshots/abc", "snapshots/abc/model.safetensors"}) {
            const Checkpoint checkpoint = openCheckpoint(root / picked);
            QVERIFY(checkpoint.usable());
            QCOMPARE(checkpoint.name, "Tiny-Chat");
            QCOMPARE(checkpoint.path, root / "snapshots/abc");
        }
    }

    void checksBeforeTheWeightsAreHere()
    {
        const ModelCopy model;
        model.remove("model.safetensors");
        QCOMPARE(report(checkBeforeDownload(model.folder), Severity::Blocker), "");
        model.patchConfig(R"({"quantization_config": {"quant_method": "fp8"}})");
        VERIFY_CONTAINS(report(checkBeforeDownload(model.folder), Severity::Blocker), "fp8");
    }

    void opensModelAndTokenizerApart()
    {
        ModelCopy model;
        const int size = openTokenizer(model.folder)->size();
        QCOMPARE(size, model.open().config.vocabulary);
        QCOMPARE(openTokenizer(model / "tokenizer.model")->size(), size);
        QCOMPARE(openTokenizer(model / "model.safetensors")->size(), size);
        model.remove("tokenizer.model");
        VERIFY_CONTAINS(errorOf([&] { openTokenizer(model.folder); }), "neither tokenizer.json nor tokenizer.model");
        QVERIFY(!model.open().usable());
        model.options.needsTokenizer = false;
        QVERIFY(model.open().usable());
    }
};

QTEST_APPLESS_MAIN(CheckpointTest)
#include "checkpoint_test.moc"
