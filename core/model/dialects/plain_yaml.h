#pragma once
#include "core/model/setting.h"

namespace nibble {

/// Reads the YAML that Python writes for a flat table of settings: scalars, and one level of lists and tables of
/// scalars. Throws, with the line, for anything else.
Setting readPlainYaml(const std::filesystem::path& file);

} // namespace nibble
