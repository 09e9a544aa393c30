#pragma once
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace nibble::bpe {

/// A hash table in two arrays. With a node for each of half a million merges, allocation takes most of the time.
/// `Entry` has a key(), and a static hash() of such a key whose low bits are well mixed.
template <typename Entry>
class FlatTable {
public:
    using Key = decltype(std::declval<const Entry&>().key());

    /// In the order in which their keys first came.
    std::span<const Entry> entries() const { return m_entries; }

    /// Null if there is none. Valid until the next put().
    const Entry* find(Key key) const
    {
        const Slot& slot = m_slots[placeOf(key, Entry::hash(key))];
        return slot.number == 0 ? nullptr : &m_entries[slot.number - 1];
    }

    /// Replaces an entry with the same key.
    void put(Entry entry)
    {
        if (2 * m_entries.size() >= m_slots.size())
            grow();
        const std::uint32_t hash = Entry::hash(entry.key());
        Slot& slot = m_slots[placeOf(entry.key(), hash)];
        if (slot.number != 0) {
            m_entries[slot.number - 1] = std::move(entry);
            return;
        }
        m_entries.push_back(std::move(entry));
        slot = {hash, static_cast<std::uint32_t>(m_entries.size())};
    }

private:
    struct Slot {
        std::uint32_t hash = 0;
        std::uint32_t number = 0; ///< of its entry, from 1; 0 if the slot is free
    };

    std::size_t wrapped(std::size_t place) const { return place & (m_slots.size() - 1); }

    /// The slot that has `key`, else the free one that would get it.
    std::size_t placeOf(Key key, std::uint32_t hash) const
    {
        for (std::size_t place = wrapped(hash);; place = wrapped(place + 1)) {
            const Slot& slot = m_slots[place];
            if (slot.number == 0 || (slot.hash == hash && m_entries[slot.number - 1].key() == key))
                return place;
        }
    }

    void grow()
    {
        for (const Slot& slot : std::exchange(m_slots, std::vector<Slot>(2 * m_slots.size()))) {
            if (slot.number == 0)
                continue;
            std::size_t place = wrapped(slot.hash);
            while (m_slots[place].number != 0)
                place = wrapped(place + 1);
            m_slots[place] = slot;
        }
    }

    std::vector<Entry> m_entries;
    std::vector<Slot> m_slots = std::vector<Slot>(16); ///< a power of two, at most half of them taken
};

} // namespace nibble::bpe
