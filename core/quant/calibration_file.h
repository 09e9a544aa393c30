#pragma once
#include "core/quant/passage.h"

namespace nibble {

/// A user's calibration text.
struct CalibrationFile {
    std::string text;
    std::vector<Passage> records; ///< if it is JSON
    bool unknownJson = false;     ///< it starts with a JSON object of no known kind, and so counts as plain text
};

/// Plain text, or JSON objects, one a line or in a list, that have "messages" (with "role" and "content"),
/// "conversations" (with "from" and "value") or "text". Throws for a file that is not text or holds none, and for a bad
/// line, with its number.
CalibrationFile readCalibrationFile(const std::filesystem::path& file);

} // namespace nibble
