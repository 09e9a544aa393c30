#include "app/services/schema.h"

namespace nibble {

const std::vector<std::vector<const char*>>& migrations()
{
    static const std::vector<const char*> first{
        "CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT)",

        R"(CREATE TABLE models (
            id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, parameters INTEGER NOT NULL,
            max_context INTEGER NOT NULL, demonstration INTEGER NOT NULL, hub_id TEXT, created INTEGER NOT NULL))",

        R"(CREATE TABLE versions (
            id INTEGER PRIMARY KEY, model_id INTEGER NOT NULL REFERENCES models, name TEXT NOT NULL UNIQUE,
            path TEXT NOT NULL UNIQUE, owned INTEGER NOT NULL, bytes INTEGER NOT NULL, bits INTEGER NOT NULL,
            record TEXT, created INTEGER NOT NULL))",

        // version_id is no foreign key: a chat outlives its model.
        R"(CREATE TABLE chats (
            id INTEGER PRIMARY KEY, title TEXT, version_id INTEGER NOT NULL, system_prompt TEXT, draft TEXT,
            leaf_id INTEGER NOT NULL, updated INTEGER NOT NULL))",

        R"(CREATE TABLE messages (
            position INTEGER PRIMARY KEY, id INTEGER NOT NULL UNIQUE,
            chat_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE, parent_id INTEGER NOT NULL,
            role TEXT NOT NULL, text TEXT, ending TEXT NOT NULL, error TEXT, author TEXT, tokens INTEGER NOT NULL,
            tokens_per_second REAL NOT NULL, context_tokens INTEGER NOT NULL, dropped_messages INTEGER NOT NULL))",

        "CREATE INDEX messages_by_chat ON messages (chat_id)",
    };
    static const std::vector<const char*> second{
        "ALTER TABLE chats ADD COLUMN pinned INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE chats ADD COLUMN options TEXT",
        "ALTER TABLE chats ADD COLUMN attachments TEXT",
        "ALTER TABLE messages ADD COLUMN attachments TEXT",
        "ALTER TABLE messages ADD COLUMN thinking_seconds REAL NOT NULL DEFAULT 0",
    };
    static const std::vector<std::vector<const char*>> steps{first, second};
    return steps;
}

} // namespace nibble
