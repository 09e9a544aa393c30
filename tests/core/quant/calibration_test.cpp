#include "core/base/files.h"
#include "core/quant/built_in_text.h"
#include "core/quant/calibration.h"
#include "tests/core/quant/sample_job.h"

#include <QTest>

using namespace nibble;
using namespace nibble::testing;

namespace {

constexpr const char* chatLine =
    R"({"messages": [{"role": "user", "content": "Hello?"}, {"role": "assistant", "content": "Good day."}]})";

struct Sampled {
    explicit Sampled(const std::string& content, int count = 3)
    {
        job.settings.samples = count;
        writeFileAtomically(job.settings.calibrationFile = job.folder / "own.jsonl", content);
        samples = writtenSamples(job.original, job.settings, readCalibrationFile(job.settings.calibrationFile),
                                 [&](const Message& message) { notices += message.english(); });
    }
    std::string text(std::size_t index) const { return job.original.tokenizer->decode(samples.at(index)); }

    SampleJob job;
    Sequences samples;
    std::string notices;
};

std::string textRecord(const std::string& text)
{
    return "{\"text\": \"" + text + "\"}\n";
}

std::string wordsOf(const Passage& passage)
{
    std::string words = passage.text;
    for (const ChatMessage& message : passage.messages)
        words += message.content;
    return words;
}

} // namespace

class CalibrationTest : public QObject {
    Q_OBJECT

private slots:
    void windowsAreEvenlySpaced()
    {
        const std::vector<Token> tokens{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10};
        QVERIFY(spacedWindows(tokens, 2, 3) == (Sequences{{0, 1}, {2, 3}, {6, 7}}));
        QCOMPARE(spacedWindows(tokens, 4, 9).size(), 2U);
    }

    void theHeldOutTextIsNotInTheCalibrationText()
    {
        QCOMPARE(std::ssize(calibrationPassages()), calibrationPassageCount);
        QCOMPARE(std::ssize(heldOutPassages()), heldOutPassageCount);
        std::string seen;
        for (const Passage& passage : calibrationPassages())
            seen += wordsOf(passage);
        for (const Passage& passage : heldOutPassages()) {
            const std::string words = wordsOf(passage);
            for (std::size_t at = 0; at + 48 <= words.size(); at += 16)
                QVERIFY2(seen.find(words.substr(at, 48)) == std::string::npos, words.substr(at, 48).c_str());
        }
    }

    void longSamplesJoinPassages()
    {
        const SampleJob job;
        const QuantizeSettings settings{.samples = 30, .context = 2048};
        const Sequences samples = writtenSamples(job.original, settings, {}, {});
        QCOMPARE(builtInSamples(settings), 10);
        QCOMPARE(samples.size(), 10U);
        QCOMPARE_GT(samples.front().size(), 1024U);
    }

    void q6ShortTextIsMadeUp()
    {
        const Sampled sampled("Only a few words.");
        VERIFY_CONTAINS(sampled.notices, "tokens, and 288 are wanted. Nibble's usual text makes up the rest.");
        QCOMPARE(sampled.samples.size(), 3U);
        VERIFY_CONTAINS(sampled.text(0), "Only a few words.");
        VERIFY_CONTAINS(sampled.text(1), "The Hanseatic League");
    }

    void ownWordsContinueThePrompts()
    {
        const SampleJob job;
        const Sequences samples = sampleOwnWords(job.original, {2, 96}, loaderOn(*job.host), job.host->pool());
        QCOMPARE(samples.at(1).size(), 96U);
        VERIFY_CONTAINS(job.original.tokenizer->decode(samples[0]), "Why does bread rise");
    }

    void chatsTakeTheModelsTemplate_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("messages") << QByteArray(chatLine);
        QTest::newRow("as Windows saves it") << "\xEF\xBB\xBF\r\n" + QByteArray(chatLine) + "\r\n\r\n";
        QTest::newRow("ShareGPT") << QByteArray(
            R"({"id": 1, "conversations": [{"from": "human", "value": "Hello?"}, {"from": "gpt", "value": "Good day."}]})");
        QTest::newRow("parts and a tool call") << QByteArray(
            R"({"messages": [{"role": "user", "content": [{"type": "image"}, {"type": "text", "text": "Hello?"}]},)"
            R"( {"role": "assistant", "content": null}, {"role": "assistant", "content": "Good day."}]})");
    }
    void chatsTakeTheModelsTemplate()
    {
        QFETCH(QByteArray, content);
        const Sampled sampled(content.toStdString(), 1);
        const Checkpoint& model = sampled.job.original;
        std::vector<Token> expected = model.encodeChat(std::array{ChatMessage{"user", "Hello?"}});
        std::ranges::copy(model.tokenizer->encode("Good day."), std::back_inserter(expected));
        QVERIFY(sampled.samples == Sequences{expected});
        QCOMPARE(sampled.notices, "");
    }

    void aChatThatTheTemplateCannotGiveIsPlainText_data()
    {
        QTest::addColumn<bool>("refuses");
        QTest::newRow("it refuses") << true;
        QTest::newRow("its tokens lack an embedding") << false;
    }
    void aChatThatTheTemplateCannotGiveIsPlainText()
    {
        QFETCH(bool, refuses);
        SampleJob job;
        const Passage chat{.messages = {{"user", "One"}, {"assistant", "Two"}, {"user", "Three"}}};
        if (refuses) {
            const auto copy = job.folder.copyOf(sampleModel());
            writeFileAtomically(copy / "chat_template.jinja",
                                "{% if messages | length > 1 %}{{ raise_exception('One turn only') }}{% endif %}"
                                "User: {{ messages[0].content }} Reply:");
            job.original = openCheckpoint(copy);
        } else {
            job.original.config.vocabulary = std::ranges::max(encodePassage(job.original, chat));
        }
        int refused = 0;
        QCOMPARE_LT(std::ranges::max(encodePassage(job.original, chat, &refused)), job.original.config.vocabulary);
        QCOMPARE(refused, 1);
    }

    void ownWordsAreForeseenWhereAFileIsShort()
    {
        Sampled sampled(std::string(10 * 96 * 5, 'a'));
        sampled.job.settings.samples = 96;
        QCOMPARE(ownWordsSamples(sampled.job.settings), 96 - 40 - 10);
    }

    void recordsAreTakenFromAllOverTheFile()
    {
        std::string content;
        for (int number = 100; number < 400; ++number)
            content += textRecord("Number " + std::to_string(number) + ".");
        const Sampled sampled(content);
        for (std::size_t index = 0; index < 3; ++index) {
            VERIFY_CONTAINS(sampled.text(index), "Number " + std::to_string(index + 1) + "00.");
            QCOMPARE(sampled.samples[index].size(), 96U);
        }
    }

    void aLongRecordGivesSeveralSamples()
    {
        const Sampled sampled(textRecord(QByteArray("and so on, ").repeated(400).toStdString()));
        QCOMPARE(sampled.notices, "");
        VERIFY_CONTAINS(sampled.text(2), "and so on");
    }

    void chatsAreReadHoweverTheyAreWrapped()
    {
        const std::string chat = chatLine, lines = chat + "\n" + chat + "\n";
        const Sequences clean = Sampled(lines).samples;
        QCOMPARE(Sampled("[\n  " + chat + ",\n  " + chat + "\n]").samples, clean);
        QCOMPARE(Sampled("```jsonl\n" + lines + "```\n").samples, clean);
        QCOMPARE(Sampled("# Exported chats\n" + chat + "\n// The second\n" + chat).samples, clean);
    }

    void proseThatStartsLikeJsonOrACommentStaysProse()
    {
        for (const std::string prose : {"# Heading\n\nSome words.", "# Only a heading", "[1] A footnote."}) {
            const Sampled sampled(prose);
            VERIFY_CONTAINS(sampled.text(0), prose);
            QVERIFY(sampled.notices.find("plain text") == std::string::npos);
        }
    }

    void aBadLineIsNamedAndOtherJsonIsNotGuessedAt()
    {
        VERIFY_CONTAINS(errorOf([] { Sampled(std::string(chatLine) + "\n\n{\"messages\": [{\"role\""); }),
                        "own.jsonl: Line 3 is not a chat");
        VERIFY_CONTAINS(errorOf([] { Sampled(R"({"messages": []})"); }), "It holds no text");
        VERIFY_CONTAINS(Sampled(R"({"instruction": "Add", "output": "4"})").notices, "so it is read as plain text");
        for (const std::string rest : {", 7]", ", {"})
            VERIFY_CONTAINS(Sampled("[" + std::string(chatLine) + rest).notices, "so it is read as plain text");
    }
};

QTEST_APPLESS_MAIN(CalibrationTest)
#include "calibration_test.moc"
