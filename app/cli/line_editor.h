#pragma once
#include <deque>
#include <optional>
#include <stop_token>
#include <string>

struct editline;
struct historyW;

namespace nibble {

/// Reads messages from a terminal, with cursor keys and a history. The terminal's own line mode would cut them at
/// 4,095 bytes, and make a message of each pasted line.
class LineEditor {
public:
    LineEditor();
    LineEditor(const LineEditor&) = delete;
    LineEditor& operator=(const LineEditor&) = delete;
    ~LineEditor();

    /// Absent at Ctrl-D, or once a stop is requested.
    std::optional<std::string> read(const std::stop_token& stop);

private:
    static int supplyKey(editline* editor, wchar_t* key);
    std::optional<char32_t> readCharacter();
    void readKeys();
    void readPaste();

    editline* m_editor;
    historyW* m_history;
    std::stop_token m_stop;
    std::deque<char32_t> m_keys;
    bool m_ended = false;
};

} // namespace nibble
