#pragma once
#include "core/formats/stored_tensor.h"

namespace nibble {

/// Maps a weights file and reads its header. The container is told from the content, never from the name.
/// Throws for a file that is incomplete or damaged; for any other kind of file, says what it is.
TensorTable readTensorFile(const std::filesystem::path& file);

} // namespace nibble
