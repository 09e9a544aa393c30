#pragma once
#include <cstddef>
#include <functional>
#include <span>

namespace nibble::emulator {

constexpr int warpLanes = 32;

/// Works on the operands of all lanes of a warp at once.
using WarpOperation = void (*)(std::span<void* const, warpLanes> operands);

/// Runs `body` as each thread of one block. A warp runs by itself until all its lanes wait at a barrier or have ended,
/// so a missing barrier shows as old or undefined data. With `backwards`, the last warp and the last lane go first.
/// `onSwitch` is told which thread is about to run. Ends the program if the lanes of a warp disagree on where they
/// meet.
void runBlock(int threads, bool backwards, const std::function<void()>& body, void (*onSwitch)(int thread));

// For those threads.
void awaitBlock();
void awaitWarp(WarpOperation operation, void* operands);

} // namespace nibble::emulator
