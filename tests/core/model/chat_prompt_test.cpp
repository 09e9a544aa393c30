#include <QTest>

#include "core/model/template_check.h"
#include "tests/core/model/text_folder.h"

using namespace nibble;
using namespace nibble::testing;
namespace fs = std::filesystem;

/// The template and the special tokens that shape a chat.
class ChatPromptTest : public QObject {
    Q_OBJECT
private slots:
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
};

QTEST_GUILESS_MAIN(ChatPromptTest)
#include "chat_prompt_test.moc"
