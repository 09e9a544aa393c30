#pragma once
#include <cstdint>
#include <deque>
#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

namespace nibble {

/// Values may refer to one another in circles, so whoever walks them must limit the depth.
struct PickleValue {
    enum class Kind {
        None,
        Integer,     ///< also a truth value
        OtherNumber, ///< a float, or an integer beyond 64 bits; the value is not kept
        Text,
        Sequence,   ///< a tuple or a list
        Dict,       ///< `items` are key, value, key, value
        Global,     ///< `text` is its dotted name
        Call,       ///< never made: `text` names the function, and `items` are its arguments
        Persistent, ///< `items` describe data that lies outside the pickle
    };

    Kind kind = Kind::None;
    std::int64_t integer = 0;
    std::string_view text;
    std::vector<const PickleValue*> items;

    /// A dict's value under a text key, or null.
    const PickleValue* find(std::string_view key) const;
};

/// A pickle of protocol 2 to 5, read as plain data. Nothing in it is ever run, and its length is limited.
class Pickle {
public:
    /// Reads the pickle that `content` starts with. Throws, with its name, for a global that is not among `globals`
    /// and for an opcode that weights do not need. The values borrow from both.
    Pickle(const std::filesystem::path& file, std::span<const std::uint8_t> content,
           std::span<const std::string_view> globals);
    Pickle(const Pickle&) = delete;
    Pickle& operator=(const Pickle&) = delete;

    const PickleValue& root() const { return *m_root; }
    /// Every value in it, in no useful order.
    const std::deque<PickleValue>& values() const { return m_values; }
    /// The bytes that it takes up.
    std::size_t size() const { return m_size; }

private:
    std::deque<PickleValue> m_values;
    const PickleValue* m_root = nullptr;
    std::size_t m_size = 0;
};

} // namespace nibble
