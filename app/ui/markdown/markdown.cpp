#include "app/ui/markdown/markdown.h"

#include <QTextDocumentFragment>

#include <md4c.h>

#include <optional>

namespace nibble::ui::markdown {
namespace {

QString textOf(const MD_ATTRIBUTE& attribute)
{
    return QString::fromUtf8(attribute.text, attribute.size);
}

constexpr qsizetype rowsPerBlock = 12;

/// By the longest text of each column, within limits.
QList<qsizetype> columnSharesOf(const Block& table)
{
    QList<qsizetype> shares(table.rows.first().size(), 8);
    for (const QList<TableCell>& cells : table.rows) {
        for (qsizetype place = 0; place < shares.size(); ++place) {
            qsizetype length = 4; // for the padding, and for longer texts further down
            for (const Run& run : cells.value(place).runs)
                length += run.text.size();
            shares[place] = std::max(shares[place], std::min<qsizetype>(length, 40));
        }
    }
    return shares;
}

/// Turns md4c's nested events into a flat list of blocks.
class Reader {
public:
    explicit Reader(QByteArrayView source) : m_source(source) {}

    void enterBlock(MD_BLOCKTYPE kind, void* detail)
    {
        m_mayOpenHere = m_depth++ == 1 && (kind == MD_BLOCK_P || kind == MD_BLOCK_H);
        if (kind == MD_BLOCK_CODE || kind == MD_BLOCK_TABLE)
            m_headEnd.reset();
        m_inBlock = false;
        switch (kind) {
        case MD_BLOCK_QUOTE:
            ++m_quoteDepth;
            break;
        case MD_BLOCK_UL:
        case MD_BLOCK_OL:
            showPendingMarker();
            m_nextNumbers << (kind == MD_BLOCK_UL ? bulleted : static_cast<MD_BLOCK_OL_DETAIL*>(detail)->start);
            break;
        case MD_BLOCK_LI:
            m_marker = markerOf(*static_cast<MD_BLOCK_LI_DETAIL*>(detail));
            break;
        case MD_BLOCK_HR:
            begin(Block::Rule);
            break;
        case MD_BLOCK_H:
            begin(Block::Heading).headingLevel = static_cast<MD_BLOCK_H_DETAIL*>(detail)->level;
            break;
        case MD_BLOCK_CODE:
            showPendingMarker();
            begin(Block::CodeLine).opensCode = true;
            m_parsed.blocks.last().language = textOf(static_cast<MD_BLOCK_CODE_DETAIL*>(detail)->lang);
            m_inCode = true;
            break;
        case MD_BLOCK_TABLE:
            showPendingMarker();
            begin(Block::Table);
            break;
        case MD_BLOCK_TR:
            beginRow();
            break;
        case MD_BLOCK_TH:
        case MD_BLOCK_TD:
            beginCell(static_cast<MD_BLOCK_TD_DETAIL*>(detail)->align);
            break;
        default:
            break;
        }
    }

    void leaveBlock(MD_BLOCKTYPE kind)
    {
        --m_depth;
        if (kind == MD_BLOCK_QUOTE)
            --m_quoteDepth;
        else if (kind == MD_BLOCK_UL || kind == MD_BLOCK_OL)
            m_nextNumbers.removeLast();
        else if (kind == MD_BLOCK_LI)
            showPendingMarker();
        m_mayOpenInside = m_mayOpenInside && kind == MD_BLOCK_TD;
        m_inBlock = m_inCode = false;
    }

    void enterSpan(MD_SPANTYPE kind, void* detail)
    {
        Run style = m_styles.last();
        style.strong |= kind == MD_SPAN_STRONG;
        style.emphasis |= kind == MD_SPAN_EM;
        style.struck |= kind == MD_SPAN_DEL;
        style.code |= kind == MD_SPAN_CODE;
        if (kind == MD_SPAN_A)
            style.link = textOf(static_cast<MD_SPAN_A_DETAIL*>(detail)->href).replace("&amp;", "&");
        else if (kind == MD_SPAN_IMG)
            style.link = textOf(static_cast<MD_SPAN_IMG_DETAIL*>(detail)->src).replace("&amp;", "&");
        m_styles << style;
        m_spanIsEmpty = true;
    }

    void leaveSpan(MD_SPANTYPE kind)
    {
        if (m_spanIsEmpty && (kind == MD_SPAN_A || kind == MD_SPAN_IMG))
            append(m_styles.last().link);
        m_styles.removeLast();
    }

    void text(MD_TEXTTYPE kind, const char* start, qsizetype size)
    {
        if (std::exchange(m_mayOpenHere, false))
            noteOpenBlock(start);
        const QString words = QString::fromUtf8(start, size);
        if (m_inCode)
            appendCode(words);
        else if (kind == MD_TEXT_BR || kind == MD_TEXT_SOFTBR) // in a chat, a line break is meant as one
            append(QChar(QChar::LineSeparator));
        else if (kind == MD_TEXT_ENTITY)
            append(QTextDocumentFragment::fromHtml(words).toPlainText());
        else
            append(kind == MD_TEXT_NULLCHAR ? QChar(QChar::ReplacementCharacter) : words);
        if (m_mayOpenInside)
            noteOpenPart(start);
    }

    Parsed take()
    {
        m_parsed.openSource = m_head.toByteArray().append(m_source.sliced(m_openOffset));
        return std::move(m_parsed);
    }

private:
    static constexpr qint64 bulleted = -1;

    /// The start of a block, among the blocks and in the source.
    struct Place {
        qsizetype block = 0;
        qsizetype offset = 0;
    };

    Block& begin(Block::Kind kind)
    {
        m_inBlock = true;
        return m_parsed.blocks.emplaceBack(Block{.kind = kind,
                                                 .listDepth = static_cast<int>(m_nextNumbers.size()),
                                                 .quoteDepth = m_quoteDepth,
                                                 .marker = std::exchange(m_marker, {})});
    }

    void beginRow()
    {
        if (Block& full = m_parsed.blocks.last(); full.rows.size() == rowsPerBlock) {
            if (!full.continuesTable)
                full.columnShares = columnSharesOf(full);
            const QList<qsizetype> shares = full.columnShares;
            Block& next = begin(Block::Table);
            next.continuesTable = true;
            next.columnShares = shares;
            m_mayOpenInside = true;
        }
        m_parsed.blocks.last().rows.emplaceBack();
    }

    void beginCell(MD_ALIGN align)
    {
        Qt::Alignment alignment = align == MD_ALIGN_RIGHT ? Qt::AlignRight : Qt::AlignLeft;
        if (align == MD_ALIGN_CENTER)
            alignment = Qt::AlignHCenter;
        m_parsed.blocks.last().rows.last() << TableCell{.alignment = alignment};
        m_inBlock = true;
    }

    QString markerOf(const MD_BLOCK_LI_DETAIL& item)
    {
        qint64& number = m_nextNumbers.last();
        QString marker = number == bulleted ? "•" : QString::number(number++) + '.';
        if (item.is_task)
            return item.task_mark == ' ' ? "☐" : "☑";
        return marker;
    }

    /// An item that starts with no text of its own still shows its bullet.
    void showPendingMarker()
    {
        if (!m_marker.isEmpty())
            begin(Block::Paragraph);
        m_inBlock = false;
    }

    void append(const QString& words)
    {
        Block& block = m_inBlock ? m_parsed.blocks.last() : begin(Block::Paragraph);
        Runs& runs = block.kind == Block::Table ? block.rows.last().last().runs : block.runs;
        runs.emplaceBack(m_styles.last()).text = words;
        m_spanIsEmpty = false;
    }

    void appendCode(const QString& words)
    {
        if (!m_inBlock) {
            begin(Block::CodeLine);
            m_mayOpenInside = true;
        }
        if (words == "\n")
            m_inBlock = false;
        else
            append(words);
    }

    /// Where the line that holds `text` starts, if it is whole. Some text is md4c's own, and has no line.
    std::optional<qsizetype> wholeLineOf(const char* text) const
    {
        if (std::less{}(text, m_source.begin()) || !std::less{}(text, m_source.end()))
            return std::nullopt;
        const qsizetype at = text - m_source.begin();
        const qsizetype start = m_source.first(at).lastIndexOf('\n') + 1;
        const bool whole = m_source.indexOf('\n', at) >= 0 && !m_source.sliced(start, at - start).contains('\r');
        return whole ? std::optional(start) : std::nullopt;
    }

    /// A top-level paragraph or heading closes all before it, once its first line is whole and follows an empty one.
    void noteOpenBlock(const char* firstText)
    {
        if (const std::optional<qsizetype> line = wholeLineOf(firstText);
            line && m_source.first(*line).endsWith("\n\n")) {
            m_fresh = {m_parsed.blocks.size() - (m_inBlock ? 1 : 0), *line};
            open(m_fresh, m_fresh);
        }
    }

    /// So does a whole line that starts a later block of a listing or table.
    void noteOpenPart(const char* text)
    {
        if (const std::optional<qsizetype> line = wholeLineOf(text)) {
            const Place here{m_parsed.blocks.size() - 1, *line};
            m_headEnd = m_headEnd.value_or(here);
            open(here, *m_headEnd);
            m_mayOpenInside = false;
        }
    }

    void open(Place place, Place headEnd)
    {
        m_parsed.openBlock = place.block;
        m_openOffset = place.offset;
        m_parsed.headBlocks = headEnd.block - m_fresh.block;
        m_head = m_source.sliced(m_fresh.offset, headEnd.offset - m_fresh.offset);
    }

    QByteArrayView m_source;
    Parsed m_parsed;
    QList<Run> m_styles{Run{}};
    QList<qint64> m_nextNumbers; ///< one for each open list
    QString m_marker;
    Place m_fresh;                  ///< the last place from which the source can be parsed with nothing before it
    std::optional<Place> m_headEnd; ///< the first open part of the present listing or table
    QByteArrayView m_head;
    qsizetype m_openOffset = 0;
    int m_depth = 0;
    int m_quoteDepth = 0;
    bool m_inBlock = false;
    bool m_inCode = false;
    bool m_spanIsEmpty = false;
    bool m_mayOpenHere = false;
    bool m_mayOpenInside = false;
};

} // namespace

Parsed parse(QByteArrayView utf8)
{
    MD_PARSER parser{};
    parser.flags = MD_DIALECT_GITHUB | MD_FLAG_NOHTML;
    parser.enter_block = [](MD_BLOCKTYPE kind, void* detail, void* reader) {
        static_cast<Reader*>(reader)->enterBlock(kind, detail);
        return 0;
    };
    parser.leave_block = [](MD_BLOCKTYPE kind, void*, void* reader) {
        static_cast<Reader*>(reader)->leaveBlock(kind);
        return 0;
    };
    parser.enter_span = [](MD_SPANTYPE kind, void* detail, void* reader) {
        static_cast<Reader*>(reader)->enterSpan(kind, detail);
        return 0;
    };
    parser.leave_span = [](MD_SPANTYPE kind, void*, void* reader) {
        static_cast<Reader*>(reader)->leaveSpan(kind);
        return 0;
    };
    parser.text = [](MD_TEXTTYPE kind, const MD_CHAR* start, MD_SIZE size, void* reader) {
        static_cast<Reader*>(reader)->text(kind, start, size);
        return 0;
    };
    Reader reader(utf8);
    md_parse(utf8.data(), utf8.size(), &parser, &reader);
    return reader.take();
}

} // namespace nibble::ui::markdown
