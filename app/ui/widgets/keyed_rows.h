#pragma once
#include "app/ui/widgets/layouts.h"

#include <QWidget>

#include <map>

namespace nibble::ui {

/// A column with one widget for each key. Widgets outlive a change of the list, and with them focus and open menus.
/// A Row has `void refresh()`.
template <class Key, class Row>
class KeyedRows {
public:
    KeyedRows(int spacing, std::function<Row*(const Key&)> make)
        : m_layout(column({}, spacing)), m_make(std::move(make))
    {
    }

    /// To be added to a widget's layout, which then owns it.
    QBoxLayout* layout() const { return m_layout; }

    Row* find(const Key& key) const
    {
        const auto found = m_rows.find(key);
        return found == m_rows.end() ? nullptr : found->second;
    }

    void show(const std::vector<Key>& keys)
    {
        std::map<Key, Row*> stale = std::exchange(m_rows, {});
        for (const Key& key : keys) {
            auto known = stale.extract(key);
            Row* line = known ? known.mapped() : m_make(key);
            const int place = static_cast<int>(m_rows.size());
            if (m_layout->indexOf(line) != place) {
                m_layout->removeWidget(line);
                m_layout->insertWidget(place, line);
            }
            m_rows.emplace(key, line);
            line->refresh();
        }
        for (const auto& [key, line] : stale) {
            m_layout->removeWidget(line);
            line->hide();
            line->deleteLater();
        }
    }

private:
    QBoxLayout* m_layout;
    std::function<Row*(const Key&)> m_make;
    std::map<Key, Row*> m_rows;
};

} // namespace nibble::ui
