#include "core/quant/built_in_text.h"

#include <algorithm>

namespace nibble {
namespace {

/// Each part starts with a line "@@@ ROLE". The role "text" is a document. A chat runs until the next document or
/// system message.
void appendPassages(std::string_view file, std::vector<Passage>& passages)
{
    constexpr std::string_view marker = "@@@ ";
    bool inChat = false;
    for (std::size_t at = file.find(marker); at < file.size();) {
        const std::size_t body = file.find('\n', at) + 1, end = std::min(file.find(marker, body), file.size());
        const std::string role(file.substr(at + marker.size(), body - at - marker.size() - 1));
        const std::string content(file.substr(body, end - body - 1));
        if (role == "text")
            passages.push_back({.text = content});
        else if (!inChat || role == "system")
            passages.push_back({.messages = {{role, content}}});
        else
            passages.back().messages.push_back({role, content});
        inChat = role != "text";
        at = end;
    }
}

} // namespace

std::vector<Passage> calibrationPassages()
{
    std::vector<Passage> passages;
    for (const std::string_view file : {
#include <calibration-1.txt.inc>
             ,
#include <calibration-2.txt.inc>
         })
        appendPassages(file, passages);
    return passages;
}

std::vector<Passage> heldOutPassages()
{
    constexpr std::string_view file =
#include <held-out.txt.inc>
        ;
    std::vector<Passage> passages;
    appendPassages(file, passages);
    return passages;
}

} // namespace nibble
