#include "app/ui/markdown/markdown_view.h"
#include "app/ui/theme/theme.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QSignalSpy>
#include <QTcpServer>
#include <QTest>
#include <QTextBlock>
#include <QTextTable>

using namespace nibble::ui;

namespace {

const QString mixed = R"(# Title

Some **bold**, `code` and a [link](https://example.org).

1. one

2. two
   - inner

   ```sh
   ls
   ```

| a | b |
|---|--:|
| 1 | 2 |

> quoted

Heading
---

```python

if a != b:

    pass
```
***
The end.)";

/// Adds text and shows it without waiting for the next frame.
void stream(MarkdownView& view, const QString& text)
{
    view.appendSource(text);
    view.showOpenBlocks();
}

} // namespace

class MarkdownViewTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() { applyTheme(Look::Light); }

    void showsText_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("shown");
        QTest::newRow("emphasis") << "a **b** *c* `d`" << "a b c d";
        QTest::newRow("line break") << "rose\nviolet" << "rose\nviolet";
        QTest::newRow("bullets") << "- a\n- b" << "•\ta\n•\tb";
        QTest::newRow("numbers") << "3. a\n4. b" << "3.\ta\n4.\tb";
        QTest::newRow("open code block") << "```\nx\n\n  y" << "x\n\n  y";
        QTest::newRow("angle brackets") << "<smiles> vector<int>" << "<smiles> vector<int>";
        QTest::newRow("HTML block") << "<div><img src=x></div>" << "<div><img src=x></div>";
        QTest::newRow("entities") << "&lt;b&gt; &amp; &nothing;" << "<b> & &nothing;";
        QTest::newRow("image") << "![a cat](cat.png)" << "a cat";
        QTest::newRow("image with no words") << "![](cat.png)" << "cat.png";
        QTest::newRow("not Latin") << "日本語 🙂" << "日本語 🙂";
    }

    void showsText()
    {
        QFETCH(QString, source);
        MarkdownView view;
        view.setSource(source);
        QTEST(view.toPlainText(), "shown");
    }

    void makesTables()
    {
        MarkdownView view;
        view.setSource("| a | b |\n|---|--:|\n| 1 | **2** |");
        const auto* table = qobject_cast<QTextTable*>(view.document()->rootFrame()->childFrames().value(0));
        QVERIFY(table);
        QCOMPARE(table->rows(), 2);
        const QTextCursor cell = table->cellAt(1, 1).firstCursorPosition();
        QCOMPARE(cell.block().text(), "2");
        QCOMPARE(cell.blockFormat().alignment(), Qt::AlignRight);
    }

    void loadsNoImage()
    {
        QTcpServer listener;
        QVERIFY(listener.listen(QHostAddress::LocalHost));
        const QTemporaryDir folder;
        QImage red(64, 64, QImage::Format_RGB32);
        red.fill(Qt::red);
        const QString file = folder.filePath("red.png");
        QVERIFY(red.save(file));

        MarkdownView view;
        view.setSource(QString("![a](http://127.0.0.1:%1/a.png) ![b](file://%2) ![c](%2) <img src='%2'>")
                           .arg(QString::number(listener.serverPort()), file));
        view.grab();
        QVERIFY(!listener.waitForNewConnection(100));
        QVERIFY(std::ranges::none_of(view.document()->allFormats(), &QTextFormat::isImageFormat));
        QVERIFY(
            view.document()->resource(QTextDocument::ImageResource, QUrl::fromLocalFile(file)).toByteArray().isEmpty());
        QCOMPARE(view.document()->begin().textFormats().value(2).format.anchorHref(), "file://" + file);
    }

    void streamedTextLooksLikeWholeText()
    {
        MarkdownView streamed;
        for (qsizetype length = 1; length <= mixed.size(); ++length) {
            stream(streamed, mixed[length - 1]);
            MarkdownView whole;
            whole.setSource(mixed.first(length));
            QCOMPARE(streamed.toHtml(), whole.toHtml());
        }
    }

    void changesOnlyTheOpenBlock_data()
    {
        QTest::addColumn<QString>("start");
        QTest::newRow("paragraph") << mixed + "\n\nlast";
        QTest::newRow("long listing") << "# Title\n```\n" + QString("line\n").repeated(500) + "last";
        QTest::newRow("long list") << "# Title\n" + QString("- item\n").repeated(500) + "- last";
    }

    void changesOnlyTheOpenBlock()
    {
        QFETCH(QString, start);
        MarkdownView view;
        view.setSource(start);
        view.document()->size(); // Qt reports changes only once there is a layout
        QTextCursor title(view.document());
        title.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        view.setTextCursor(title);
        const int lastBlock = view.document()->lastBlock().position();
        QSignalSpy changes(view.document(), &QTextDocument::contentsChange);
        stream(view, " word");
        QCOMPARE(changes.size(), 1);
        QCOMPARE_GE(changes.first().first().toInt(), lastBlock - 1);
        QCOMPARE(view.textCursor().selectedText(), "Title");
    }

    void gathersTextBetweenFrames()
    {
        MarkdownView view;
        QSignalSpy changes(view.document(), &QTextDocument::contentsChanged);
        for (int word = 0; word < 100; ++word)
            view.appendSource("a");
        QCOMPARE(changes.size(), 0);
        QTRY_COMPARE(view.toPlainText(), QString(100, 'a'));
    }

    void copiesEachCodeBlock()
    {
        MarkdownView view;
        view.setSource(mixed);
        const auto buttons = view.findChildren<QAbstractButton*>();
        QCOMPARE(buttons.size(), 2);
        buttons[0]->click();
        QCOMPARE(QApplication::clipboard()->text(), "ls");
        buttons[1]->click();
        QCOMPARE(QApplication::clipboard()->text(), "\nif a != b:\n\n    pass");
    }
};

QTEST_MAIN(MarkdownViewTest)
#include "markdown_view_test.moc"
