#pragma once
#include <filesystem>
#include <string>
#include <string_view>

/// The tokenizer.bin of llama2.c and llama2.rs: the pieces and scores of a SentencePiece BPE model, and nothing else.
namespace nibble {

bool startsAsScoredPieces(std::string_view content);

/// The content of a tokenizer.model with those pieces and Llama's settings, which both programs assume.
std::string sentencePieceModelFromScoredPieces(const std::filesystem::path& file);

} // namespace nibble
