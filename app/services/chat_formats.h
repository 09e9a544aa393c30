#pragma once
#include "app/services/chat.h"

#include <QJsonArray>

#include <filesystem>

namespace nibble {

/// The branch on show.
QString chatAsMarkdown(const Chat& chat);

/// Every branch, in the format that docs/chat.md describes.
QByteArray chatsAsJson(std::span<const Chat> chats);

/// Reads that format. The chats and their messages get new ids. Throws, naming the file and the place in it.
std::vector<Chat> readChatsFile(const std::filesystem::path& file);

QJsonArray attachmentsAsJson(const QList<Attachment>& files);
QList<Attachment> attachmentsFromJson(const QJsonArray& array);

} // namespace nibble
