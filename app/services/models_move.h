#pragma once
#include "app/services/catalogue.h"

namespace nibble {

// Moving the models folder. The database always names the one complete folder, and notes which copies elsewhere are
// surplus, so a crash at any moment loses nothing. All of these wait for the disk, and throw.

/// The names of the folders in the models folder that are Nibble's own: versions, downloads and finished layers.
std::vector<std::filesystem::path> ownFolders(const Catalogue& catalogue);

/// The models folder for a place that the user chose. It is one of its own, since Nibble deletes files there.
std::filesystem::path modelsFolderIn(const Catalogue& catalogue, const std::filesystem::path& chosen);

/// Copies Nibble's own folders and then switches to the copy. After a failure or a stop, all is as it was.
/// Versions that Nibble made or downloaded and that lie there already, as on a remounted drive, are owned again.
void moveModels(Catalogue& catalogue, const std::filesystem::path& chosen, const Progress& progress);

/// Deletes the old files after a move, or the partial copy after one that was cut off. Does nothing during a move.
void clearUpAfterMove(Catalogue& catalogue);

} // namespace nibble
