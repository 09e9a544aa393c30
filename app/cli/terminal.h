#pragma once
#include <cstdio>
#include <optional>
#include <stop_token>
#include <string>

namespace nibble {

bool isTerminal(std::FILE* stream);

/// Of the terminal on standard error, in characters.
int terminalWidth();

/// Puts /dev/null in the place of any closed standard stream, which the next file to be opened would otherwise take.
void openClosedStreams();

/// Of standard input. Absent at its end, or once a stop is requested.
std::optional<char> readInputByte(const std::stop_token& stop);

/// A line of standard input without its ending. Absent at the end of the input, or once a stop is requested.
std::optional<std::string> readInputLine(const std::stop_token& stop);

} // namespace nibble
