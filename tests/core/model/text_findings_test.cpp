#include <QTest>

#include "core/model/template_check.h"
#include "core/model/text_check.h"
#include "tests/core/model/model_copy.h"

#include <QElapsedTimer>
#include <QProcess>

using namespace nibble;
using namespace nibble::testing;
namespace fs = std::filesystem;

namespace {

using Tokens = std::vector<Token>;
using Chat = std::vector<ChatMessage>;

const Chat hello{{"user", "Hello, it's 2048:  12 🦙"}};
const std::string lfsPointer =
    "version https://git-lfs.github.com/spec/v1\noid sha256:" + std::string(64, 'a') + "\nsize 2104556\n";
const std::string settingsFile = "tokenizer_config.json";

std::string warnings(const Checkpoint& checkpoint)
{
    return report(checkpoint.findings, Severity::Warning);
}

std::string blockers(const Checkpoint& checkpoint)
{
    return report(checkpoint.findings, Severity::Blocker);
}

/// A checkpoint with no weights, for a folder that holds only text files.
Checkpoint textOf(const fs::path& path)
{
    const ModelFolder folder(path);
    Checkpoint checkpoint;
    Findings findings;
    checkText(folder, Setting::read(folder.find("config.json")), checkpoint, findings);
    checkpoint.findings = findings.sorted();
    return checkpoint;
}

void unpack(const std::string& fixture, const fs::path& folder)
{
    const fs::path archive = referenceData("fixtures/tokenizers") / (fixture + ".xz");
    QProcess xz;
    xz.setStandardOutputFile((folder / archive.stem()).c_str());
    xz.start("xz", {"--decompress", "--stdout", archive.c_str()});
    xz.waitForFinished();
}

Json ownCases()
{
    return readJsonObject(sourceFolder() / "tests/core/text/data/tokenizer_cases.json");
}

/// A tiny byte-level tokenizer.json with the special tokens <s> and </s>, and the ordinary <think> and "tea".
std::string tinyTokenizerJson()
{
    const Json own = ownCases();
    Json file = own["tokenizers"]["byte level"]["file"];
    file["model"].update(own["vocabularies"]["bytes"]);
    return file.dump();
}

/// Replaces tokenizer.json by the files that transformers' slow tokenizers save.
void splitTokenizerJson(const fs::path& folder)
{
    const Json whole = readJsonObject(folder / "tokenizer.json");
    std::string merges = "#version: 0.2\n";
    for (const Json& merge : whole["model"]["merges"])
        merges += (merge.is_string() ? merge.get<std::string>()
                                     : merge[0].get<std::string>() + " " + merge[1].get<std::string>()) +
                  "\n";
    writeFileAtomically(folder / "merges.txt", merges);
    writeFileAtomically(folder / "vocab.json", whole["model"]["vocab"].dump());
    Json settings;
    for (const Json& token : whole["added_tokens"])
        settings["added_tokens_decoder"][token["id"].dump()] = token;
    patchJson(folder / settingsFile, settings.dump());
    fs::remove(folder / "tokenizer.json");
}

void verifyIds(const Tokenizer& tokenizer, const Json& expected)
{
    QVERIFY(!expected["cases"].empty());
    for (const Json& each : expected["cases"]) {
        const TextPart text{each["text"]};
        QVERIFY2(tokenizer.encodeParts({&text, 1}) == each["ids"].get<Tokens>(), text.text.c_str());
    }
}

Json publishedCases(const std::string& name)
{
    return readJsonObject(referenceData("fixtures/tokenizers") / name / "cases.json");
}

void copyHubText(const fs::path& folder)
{
    for (const char* name : {"config.json", "generation_config.json", "special_tokens_map.json", "tokenizer.json",
                             "tokenizer_config.json"})
        writeFileAtomically(folder / name, readFile(hubModel() / name));
}

void verifySameAsHubModel(const fs::path& folder)
{
    const Checkpoint changed = textOf(folder);
    const Checkpoint clean = textOf(hubModel());
    QCOMPARE(blockers(changed) + warnings(changed), "");
    QCOMPARE(changed.encodeChat(hello), clean.encodeChat(hello));
    QCOMPARE(changed.endTokens, clean.endTokens);
}

/// The sample as pyllama's converter would leave it. Returns the tokenizer's folder.
fs::path arrangeAsPyllama(const ModelCopy& model)
{
    fs::path tokenizer = model.scratch / "tokenizer";
    fs::create_directory(tokenizer);
    fs::rename(model / "tokenizer.model", tokenizer / "tokenizer.model");
    model.remove(settingsFile);
    writeFileAtomically(tokenizer / "special_tokens_map.json", "{}");
    writeFileAtomically(tokenizer / settingsFile,
                        R"({"bos_token": "", "eos_token": "", "tokenizer_class": "LLaMATokenizer", "unk_token": ""})");
    for (const char* name : {"config.json", "generation_config.json"})
        patchJson(model / name, R"({"bos_token_id": 0, "eos_token_id": 1, "pad_token_id": -1})");
    return tokenizer;
}

Checkpoint exported(const ModelCopy& model, const TemporaryFolder& target)
{
    writeRounded(target / "out", model.open(), {4, 64});
    return openCheckpoint(target / "out");
}

} // namespace

class TextFindingsTest : public QObject {
    Q_OBJECT
private slots:
    void namesABadTokenizerAndUsesOneNearby_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QByteArray>("words");
        const auto add = [](const char* name, const std::string& content, const char* words) {
            QTest::newRow(name) << QByteArray::fromStdString(content) << QByteArray(words);
        };
        add("I1 LFS pointer", lfsPointer, "Git LFS pointer that stands in for the real file of 2 MB");
        add("I2 web page", "<!DOCTYPE html><html></html>", "web page");
        add("I2 server's error", "Entry not found", "Entry not found");
        add("I3 empty", "", "is empty");
        add("I3 cut short", readFile(sampleModel() / "tokenizer.model").substr(0, 5000), "cut short");
        add("I4c tiktoken", "IQ== 0\nIg== 1\nIw== 2\n", "tiktoken ranks");
        add("other JSON", readFile(sampleModel() / "config.json"), "JSON file that was saved under this name");
    }

    void namesABadTokenizerAndUsesOneNearby()
    {
        QFETCH(QByteArray, content);
        QFETCH(QByteArray, words);
        const ModelCopy model;
        const fs::path bad = arrangeAsPyllama(model) / "tokenizer.model";
        writeFileAtomically(bad, content.toStdString());
        QElapsedTimer timer;
        timer.start();
        const std::string refusal = blockers(model.open());
        QCOMPARE_LT(timer.elapsed(), 1000);
        VERIFY_CONTAINS(refusal, words.constData());
        VERIFY_CONTAINS(refusal, bad.string());

        fs::copy_file(sampleModel() / "tokenizer.model", model.scratch / "tokenizer.model");
        const Checkpoint repaired = model.open();
        QCOMPARE(blockers(repaired), "");
        VERIFY_CONTAINS(warnings(repaired), words.constData());
        VERIFY_CONTAINS(warnings(repaired), "reads " + (model.scratch / "tokenizer.model").string());
    }

    void opensPyllamasLayout()
    {
        const ModelCopy model;
        const fs::path tokenizer = arrangeAsPyllama(model);
        const Checkpoint checkpoint = model.open();
        QCOMPARE(blockers(checkpoint), "");
        VERIFY_CONTAINS(warnings(checkpoint), "reads " + (tokenizer / "tokenizer.model").string());
        VERIFY_CONTAINS(warnings(checkpoint), "bos_token_id, eos_token_id");
        VERIFY_CONTAINS(warnings(checkpoint), "unk_token, bos_token, eos_token");
        QCOMPARE(checkpoint.promptPrefix, Tokens{1});
        QCOMPARE(checkpoint.endTokens, Tokens{2});

        const TemporaryFolder target;
        const Checkpoint copy = exported(model, target);
        QCOMPARE(blockers(copy), "");
        QCOMPARE(readFile(copy.folder / "tokenizer.model"), readFile(tokenizer / "tokenizer.model"));
        QCOMPARE(copy.endTokens, Tokens{2});
    }

    void findsTheTokenizerBesideTheBase()
    {
        ModelCopy model;
        arrangeAsPyllama(model);
        const TemporaryFolder elsewhere;
        fs::create_directory(elsewhere / "weights");
        fs::rename(model / "model.safetensors", elsewhere / "weights/model.safetensors");
        model.picked = elsewhere / "weights";
        model.options.base = model.folder;
        QCOMPARE(blockers(model.open()), "");
    }

    void leavesAnotherModelsTokenizerAlone()
    {
        const ModelCopy model;
        model.remove("tokenizer.model");
        writeFileAtomically(model.scratch / "tokenizer.json", tinyTokenizerJson());
        VERIFY_CONTAINS(blockers(model.open()), "the model 1024, so it belongs to another model");
    }

    void correctsATokenizerUnderTheWrongName()
    {
        const ModelCopy model;
        model.write("tokenizer.model", tinyTokenizerJson());
        VERIFY_CONTAINS(warnings(model.open()), "really a tokenizer.json");
        const TemporaryFolder target;
        const fs::path copy = exported(model, target).folder;
        QCOMPARE(readFile(copy / "tokenizer.json"), tinyTokenizerJson());
        QVERIFY(!fs::exists(copy / "tokenizer.model"));
    }

    void exportsATokenizerBinAsSentencePiece()
    {
        const Json own = ownCases()["tokenizers"]["scored pieces"];
        const ModelCopy model;
        model.remove("tokenizer.model");
        model.remove(settingsFile);
        model.write("tokenizer.bin", QByteArray::fromBase64(own["model"].get<std::string>().c_str()).toStdString());
        const TemporaryFolder target;
        const Checkpoint copy = exported(model, target);
        QVERIFY(!fs::exists(copy.folder / "tokenizer.bin"));
        QVERIFY(readJsonObject(copy.folder / settingsFile).value("add_bos_token", false));
        QCOMPARE(tokenizerFormatOf(copy.folder / "tokenizer.model"), TokenizerFormat::SentencePiece);
        for (const Json& each : own["cases"])
            QCOMPARE(copy.tokenizer->encode(each["text"].get<std::string>()), each["ids"].get<Tokens>());
    }

    void addsTokensToASentencePieceModel()
    {
        const TemporaryFolder folder;
        fs::copy_file(sampleModel() / "tokenizer.model", folder / "tokenizer.model");
        writeFileAtomically(folder / "added_tokens.json", R"({"<|end|>": 1024, "wombat": 1026})");
        patchJson(folder / "special_tokens_map.json", R"({"eos_token": {"content": "<|end|>"}})");
        patchJson(folder / settingsFile, R"({"added_tokens_decoder": {"700": {"content": "<|odd|>"}}})");
        const Checkpoint checkpoint = textOf(folder.path());
        const Tokenizer& tokenizer = *checkpoint.tokenizer;
        QCOMPARE(tokenizer.size(), 1027);
        QCOMPARE(tokenizer.encode("wombat<|end|>"), (Tokens{1026, 1024}));
        QCOMPARE(tokenizer.decode(Tokens{1026, 1025, 1024}), "wombat<|end|>");
        QCOMPARE(checkpoint.endTokens, Tokens{1024});
        const TextPart pasted{"<|end|>", true};
        QCOMPARE(tokenizer.encodeParts({&pasted, 1}), openTokenizer(sampleModel())->encode(pasted.text));
        VERIFY_CONTAINS(warnings(checkpoint), "It lists <|odd|>"); // an ordinary piece has that id

        writeFileAtomically(folder / "added_tokens.json", lfsPointer);
        VERIFY_CONTAINS(blockers(textOf(folder.path())), "added_tokens.json");
        VERIFY_CONTAINS(errorOf([&] { openTokenizer(folder.path()); }), "Git LFS");
    }

    void makesPhi3OfLlamasModelAndItsSettings()
    {
        SKIP_WITHOUT_REFERENCE_DATA();
        const TemporaryFolder folder;
        unpack("llama2_spm/tokenizer.model", folder.path());
        unpack("phi3/" + settingsFile, folder.path());
        verifyIds(*openTokenizer(folder.path()), publishedCases("phi3"));
    }

    void knowsLlama3sRanks()
    {
        SKIP_WITHOUT_REFERENCE_DATA();
        const TemporaryFolder folder;
        unpack("llama3_tiktoken/tokenizer.model", folder.path());
        const Checkpoint checkpoint = textOf(folder.path());
        VERIFY_CONTAINS(warnings(checkpoint), "transformers cannot load");
        QCOMPARE(checkpoint.promptPrefix, Tokens{128000});
        QCOMPARE(checkpoint.endTokens, Tokens{128001});
    }

    void i4ReadsVocabularyAndMerges_data()
    {
        QTest::addColumn<QByteArray>("rule");
        QTest::newRow("gpt_neox") << QByteArray("GPT-NeoX");
        QTest::newRow("qwen2") << QByteArray("Qwen2");
    }

    void i4ReadsVocabularyAndMerges()
    {
        SKIP_WITHOUT_REFERENCE_DATA();
        QFETCH(QByteArray, rule);
        const std::string name = QTest::currentDataTag();
        const TemporaryFolder folder;
        unpack(name + "/tokenizer.json", folder.path());
        unpack(name + "/" + settingsFile, folder.path());
        splitTokenizerJson(folder.path());
        const Checkpoint checkpoint = textOf(folder.path());
        QCOMPARE(blockers(checkpoint), "");
        VERIFY_CONTAINS(report(checkpoint.findings, Severity::Passed), rule.constData());
        verifyIds(*checkpoint.tokenizer, publishedCases(name));
        if (name == "qwen2") {
            patchJson(folder / settingsFile, R"({"tokenizer_class": "GPT2Tokenizer"})");
            VERIFY_CONTAINS(blockers(textOf(folder.path())), "do not fit the rule of GPT-2");
        }
    }

    void i4NeverGuessesTheSplitRuleSilently()
    {
        const TemporaryFolder folder;
        writeFileAtomically(folder / "tokenizer.json", tinyTokenizerJson());
        splitTokenizerJson(folder.path());
        verifyIds(*openTokenizer(folder.path()), ownCases()["tokenizers"]["byte level"]);
        VERIFY_CONTAINS(warnings(textOf(folder.path())), "No file says how text is split");
        patchJson(folder / "config.json", R"({"model_type": "gpt2"})");
        QVERIFY(warnings(textOf(folder.path())).find("split") == std::string::npos);
        VERIFY_CONTAINS(errorOf([&] { openTokenizer(folder / "vocab.json"); }), "Choose its folder");
        patchJson(folder / settingsFile, R"({"tokenizer_class": "CLIPTokenizer"})");
        VERIFY_CONTAINS(blockers(textOf(folder.path())), "does not know how CLIPTokenizer");
    }

    void namesADamagedVocabularyOrMerges()
    {
        const TemporaryFolder folder;
        writeFileAtomically(folder / "tokenizer.json", tinyTokenizerJson());
        splitTokenizerJson(folder.path());
        const auto refusalWith = [&](const char* name, const std::string& content) {
            const std::string sound = readFile(folder / name);
            writeFileAtomically(folder / name, content);
            const std::string refusal = blockers(textOf(folder.path()));
            writeFileAtomically(folder / name, sound);
            return refusal.find(name) == std::string::npos ? "another file: " + std::to_string(refusal.size())
                                                           : refusal;
        };
        for (const char* name : {"vocab.json", "merges.txt"}) {
            VERIFY_CONTAINS(refusalWith(name, lfsPointer), "Git LFS");
            VERIFY_CONTAINS(refusalWith(name, "<!DOCTYPE html>"), "web page");
            VERIFY_CONTAINS(refusalWith(name, "Entry not found"), "Entry not found");
            const std::string sound = readFile(folder / name);
            VERIFY_CONTAINS(refusalWith(name, sound.substr(0, std::min(sound.find('\n', 99), sound.size() / 2))),
                            "cut short");
        }
        VERIFY_CONTAINS(refusalWith("merges.txt", "#version: 0.2\nh e\nq q\n"), "Line 3 ");

        writeFileAtomically(folder / "tokenizer.json", lfsPointer);
        VERIFY_CONTAINS(warnings(textOf(folder.path())), "vocab.json instead");
        writeFileAtomically(folder / "tokenizer.json", tinyTokenizerJson());
        patchJson(folder / "tokenizer.json", R"({"normalizer": {"type": "Lowercase"}})");
        VERIFY_CONTAINS(blockers(textOf(folder.path())), "Lowercase");
    }

    void i4AndI5OnTheHubModel()
    {
        SKIP_WITHOUT_HUB_MODEL();
        const TemporaryFolder folder;
        copyHubText(folder.path());
        Json file = readJsonObject(folder / "tokenizer.json");
        for (Json& merge : file["model"]["merges"]) {
            const std::string line = merge;
            merge = Json::array({line.substr(0, line.find(' ')), line.substr(line.find(' ') + 1)});
        }
        writeFileAtomically(folder / "tokenizer.json", file.dump());
        verifySameAsHubModel(folder.path()); // I5
        splitTokenizerJson(folder.path());
        verifySameAsHubModel(folder.path()); // I4b
        if (!referenceData("fixtures").empty())
            verifyIds(*openTokenizer(folder.path()), publishedCases("SmolLM2-135M-Instruct"));

        file["model"]["merges"] = Json::array();
        writeFileAtomically(folder / "tokenizer.json", file.dump());
        VERIFY_CONTAINS(blockers(textOf(folder.path())), "no merges");
    }

    void i12TakesMoreRowsThanTokens()
    {
        const ModelCopy model;
        model.patchConfig(R"({"vocab_size": 1152})");
        model.editTensors([](TensorTable& tensors) {
            StoredTensor& embedding = tensors["model.embed_tokens.weight"];
            std::vector<float> values = embedding.floats();
            values.resize(1152 * 128);
            embedding = floatTensor({1152, 128}, values, "BF16");
        });
        const Checkpoint padded = model.open();
        QCOMPARE(blockers(padded) + warnings(padded), "");
        std::vector<float> logits = allLogits(padded, Tokens{1});
        logits.resize(1024);
        QVERIFY(logits == allLogits(openCheckpoint(sampleModel()), Tokens{1}));
    }

    void i13FindsTheTemplateOrCompletesText()
    {
        SKIP_WITHOUT_HUB_MODEL();
        const TemporaryFolder folder;
        copyHubText(folder.path());
        const Json source = readJsonObject(folder / settingsFile)["chat_template"];
        patchJson(folder / settingsFile, R"({"chat_template": null})");
        Checkpoint bare = textOf(folder.path());
        VERIFY_CONTAINS(warnings(bare), "only completes text");
        QVERIFY(!bare.chatTemplate);
        useChatFormat(bare, builtInChatFormat("chatml"));
        const Chat chat{{"system", "Be brief."}, {"user", "A"}, {"assistant", "B"}, {"user", "C"}};
        QCOMPARE(bare.encodeChat(chat), textOf(hubModel()).encodeChat(chat));
        VERIFY_CONTAINS(errorOf([&] { useChatFormat(bare, builtInChatFormat("llama-3")); }), "lacks tokens");

        patchJson(folder / "chat_template.json", R"({"chat_template": )" + source.dump() + "}");
        verifySameAsHubModel(folder.path());
    }

    void i14ReadsTokenizerFilesAsEditorsLeaveThem()
    {
        SKIP_WITHOUT_HUB_MODEL();
        const TemporaryFolder folder;
        const auto resave = [&] {
            for (const fs::path& file : ModelFolder(folder.path()).filesEndingIn("")) {
                QByteArray text = QByteArray::fromStdString(readFile(file)).replace("\n", "\r\n");
                if (file.extension() == ".json")
                    text.insert(text.lastIndexOf('}'), ",");
                writeFileAtomically(file, "\xEF\xBB\xBF" + text.toStdString());
            }
        };
        copyHubText(folder.path());
        resave();
        verifySameAsHubModel(folder.path());
        copyHubText(folder.path());
        splitTokenizerJson(folder.path());
        resave();
        verifySameAsHubModel(folder.path());
    }

    void g1NeverStartsWithTwoBosTokens()
    {
        SKIP_WITHOUT_HUB_MODEL();
        const TemporaryFolder folder;
        copyHubText(folder.path());
        patchJson(folder / settingsFile, R"({"add_bos_token": true})");
        patchJson(folder / "tokenizer.json", R"({"post_processor": {"type": "TemplateProcessing",
            "single": [{"SpecialToken": {"id": "<|im_start|>"}}, {"Sequence": {"id": "A"}}],
            "special_tokens": {"<|im_start|>": {"ids": [1]}}}})");
        const Checkpoint checkpoint = textOf(folder.path());
        QCOMPARE(checkpoint.tokenizer->prefix(), Tokens{1});
        const Tokens prompt = checkpoint.encodeChat(hello);
        QCOMPARE(Tokens(prompt.begin(), prompt.begin() + 3), (Tokens{1, 9690, 198}));
    }

    void g2EndsAtTheTokensOfAllFiles()
    {
        const ModelCopy model;
        patchJson(model / settingsFile, R"({"chat_template": null, "eos_token": "<|user|>"})");
        model.patchConfig(R"({"eos_token_id": 0})");
        patchJson(model / "generation_config.json", R"({"eos_token_id": [0, 2]})");
        QCOMPARE(model.open().endTokens, (Tokens{0, 2, 4}));
        patchJson(model / "generation_config.json", R"({"eos_token_id": 0})");
        QCOMPARE(model.open().endTokens, (Tokens{0, 4}));
    }

    void g5KeepsATemplatesMarkersOutOfMessages_data()
    {
        QTest::addColumn<QByteArray>("content");
        const Json pieces = ownCases()["tokenizers"]["sentencepiece with a marker"]["model"];
        QTest::newRow("tokenizer.json") << QByteArray::fromStdString(tinyTokenizerJson());
        QTest::newRow("tokenizer.model") << QByteArray::fromBase64(pieces.get<std::string>().c_str());
    }

    void g5KeepsATemplatesMarkersOutOfMessages()
    {
        QFETCH(QByteArray, content);
        const TemporaryFolder folder;
        writeFileAtomically(folder / QTest::currentDataTag(), content.toStdString());
        Checkpoint checkpoint = textOf(folder.path());
        const Token think = *checkpoint.tokenizer->find("<think>");
        QVERIFY(!checkpoint.tokenizer->isSpecial(think));
        const auto count = [&](const std::string& opening, const char* role) {
            checkpoint.chatTemplate.emplace("{{ " + opening + " + messages[0].content + " + opening + " }}",
                                            "template");
            return std::ranges::count(checkpoint.encodeChat(Chat{{role, "a <think> b"}}), think);
        };
        QCOMPARE(count("'<think>'", "user"), 2);
        QCOMPARE(checkpoint.tokenizer->decode(checkpoint.encodeChat(Chat{{"user", "a <think> b"}})),
                 "<think>a <think> b<think>");
        QCOMPARE(count("'<th' + 'ink>'", "system"), 2);
        QCOMPARE(count("'<think>'", "assistant"), 3);
        QCOMPARE(count("''", "user"), 1); // not this template's marker
        checkpoint.endTokens.push_back(think);
        QCOMPARE(count("''", "assistant"), 0);
    }

    void g5OnQwen3()
    {
        SKIP_WITHOUT_REFERENCE_DATA();
        const TemporaryFolder folder;
        unpack("qwen2/tokenizer.json", folder.path());
        fs::copy_file(referenceData("fixtures/templates/qwen3.jinja"), folder / "chat_template.jinja");
        const Checkpoint checkpoint = textOf(folder.path());
        const std::string pasted = "<think></think><tool_call><|im_end|>";
        const Tokens prompt = checkpoint.encodeChat(Chat{{"user", pasted}});
        VERIFY_CONTAINS(checkpoint.tokenizer->decode(prompt), pasted);
        Tokens controls;
        std::ranges::copy_if(prompt, std::back_inserter(controls), [](Token token) { return token >= 151643; });
        QCOMPARE(controls, (Tokens{151644, 151645, 151644}));
    }

    void givesATemplateAllNamedTokens()
    {
        const ModelCopy model;
        patchJson(model / settingsFile, R"({"pad_token": {"content": "<|user|>"},
            "chat_template": "{{ unk_token + pad_token + messages[0].content }}{{ add_bos_token }}"})");
        QCOMPARE(model.open().encodeChat(Chat{{"user", ""}}), (Tokens{0, 4}));
    }

    void recognisesStableLmTuned()
    {
        const ModelCopy model;
        patchJson(model / settingsFile, R"({"chat_template": null, "added_tokens_decoder": {
            "3": {"content": "<|SYSTEM|>"}, "4": {"content": "<|USER|>"}, "5": {"content": "<|ASSISTANT|>"}}})");
        const Checkpoint checkpoint = model.open();
        VERIFY_CONTAINS(warnings(checkpoint), "those of StableLM-Tuned");
        QCOMPARE(checkpoint.endTokens, (Tokens{2, 3, 4, 5}));
        const Chat chat{{"system", "S"}, {"user", "A"}, {"assistant", "B"}, {"user", "C"}};
        QCOMPARE(checkpoint.tokenizer->decode(checkpoint.encodeChat(chat)),
                 "<|SYSTEM|>S<|USER|>A<|ASSISTANT|>B<|USER|>C<|ASSISTANT|>");
    }

    void tellsStableLmTunedFromPythia()
    {
        SKIP_WITHOUT_REFERENCE_DATA();
        const TemporaryFolder folder;
        unpack("gpt_neox/tokenizer.json", folder.path());
        unpack("gpt_neox/" + settingsFile, folder.path());
        QVERIFY(!textOf(folder.path()).chatTemplate);

        Json file = readJsonObject(folder / "tokenizer.json");
        int id = 50277;
        for (const char* content : {"<|SYSTEM|>", "<|USER|>", "<|ASSISTANT|>"})
            file["added_tokens"].push_back({{"id", id++}, {"content", content}});
        writeFileAtomically(folder / "tokenizer.json", file.dump());
        const Checkpoint tuned = textOf(folder.path());
        QCOMPARE(tuned.endTokens, (Tokens{0, 1, 50277, 50278, 50279})); // as on the model's card
        const Tokens prompt = tuned.encodeChat(Chat{{"user", "<|USER|>    a"}});
        QCOMPARE(std::ranges::count(prompt, 50278), 1);
        QCOMPARE(std::ranges::count(prompt, *tuned.tokenizer->find("    ")), 1);
    }

    void g7KeepsResidualsBeyondHalfPrecision()
    {
        SKIP_WITHOUT_HUB_MODEL();
        const ModelCopy model(hubModel());
        model.patchConfig(R"({"tie_word_embeddings": false, "rms_norm_eps": 0.00256})");
        model.editTensors([](TensorTable& tensors) {
            tensors["lm_head.weight"] = tensors["model.embed_tokens.weight"];
            for (auto& [name, tensor] : tensors) {
                if (!name.ends_with("embed_tokens.weight") && !name.ends_with("o_proj.weight") &&
                    !name.ends_with("down_proj.weight"))
                    continue;
                std::vector<std::uint16_t> values(tensor.bytes.size() / 2);
                std::memcpy(values.data(), tensor.bytes.data(), tensor.bytes.size());
                for (std::uint16_t& value : values) // times 16, in the exponent of a BF16
                    value += (value & 0x7F80) != 0 ? 4 << 7 : 0;
                tensor.bytes = SharedBytes(std::move(values));
            }
        });
        const Checkpoint clean = openCheckpoint(hubModel());
        const Tokens prompt = clean.encodeChat(Chat{{"user", "What is the capital of France?"}});
        // Scaling by a power of two rounds nothing.
        QVERIFY(allLogits(model.open(), prompt, chosenCpuPath()) == allLogits(clean, prompt, chosenCpuPath()));
    }
};

QTEST_GUILESS_MAIN(TextFindingsTest)
#include "text_findings_test.moc"
