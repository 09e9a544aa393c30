#include "core/base/foreign_file.h"

#include "core/base/error.h"
#include "core/base/unicode.h"

#include <algorithm>
#include <charconv>

namespace nibble {

namespace {

constexpr std::size_t inspectedBytes = 512;

std::string_view withoutOuterBlanks(std::string_view text)
{
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

bool isWebPage(std::string_view head)
{
    const std::string lower = asciiLowerCase(head);
    constexpr std::string_view openings[] = {"<!doctype", "<html", "<head", "<body", "<?xml", "<!--", "<title", "<h1"};
    return std::ranges::any_of(openings, [&](std::string_view opening) { return lower.starts_with(opening); });
}

Message describePointer(std::string_view head)
{
    constexpr std::string_view key = "\nsize ";
    const std::size_t at = head.find(key);
    Bytes size;
    if (at != std::string_view::npos &&
        std::from_chars(head.data() + at + key.size(), head.data() + head.size(), size.count).ec == std::errc())
        return {NIBBLE_TR("It is a Git LFS pointer that stands in for the real file of %1."), size};
    return {NIBBLE_TR("It is a Git LFS pointer that stands in for the real file.")};
}

} // namespace

bool isGitLfsPointer(std::string_view content)
{
    return withoutOuterBlanks(withoutByteOrderMark(content.substr(0, inspectedBytes)))
        .starts_with("version https://git-lfs");
}

void rejectForeignFile(const std::filesystem::path& file, std::string_view content)
{
    const std::string start = withoutByteOrderMark(content.substr(0, inspectedBytes));
    const std::string_view head = withoutOuterBlanks(start);
    if (head.empty() && content.size() <= inspectedBytes)
        throw Error({.file = file,
                     .cause = {NIBBLE_TR("The file is empty.")},
                     .remedy = {NIBBLE_TR("The download or copy stopped early. Get this file again.")}});
    if (isGitLfsPointer(content))
        throw Error({.file = file,
                     .cause = describePointer(head),
                     .remedy = {NIBBLE_TR("Run \"git lfs pull\" in its folder, or download the model with Nibble.")}});
    if (isWebPage(head))
        throw Error({.file = file,
                     .cause = {NIBBLE_TR("It is a web page that was saved under this name.")},
                     .remedy = {NIBBLE_TR(
                         "Download the file itself rather than its page, or download the model with Nibble.")}});
}

void rejectServerMessage(const std::filesystem::path& file, std::string_view content)
{
    if (content.size() > inspectedBytes)
        return;
    const std::string_view line = withoutOuterBlanks(content);
    const auto isControl = [](char byte) { return static_cast<unsigned char>(byte) < 0x20; };
    if (line.empty() || !isValidUtf8(line) || std::ranges::any_of(line, isControl))
        return;
    throw Error({.file = file,
                 .cause = {NIBBLE_TR("It holds only a line of text, probably a server's error message: %1"), line},
                 .remedy = {NIBBLE_TR("Download this file again.")}});
}

} // namespace nibble
