// Compiled without sanitizers, which would take each switch of stacks for an exception.
#include "tests/emulator/fibers.h"

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <memory>

#include <ucontext.h>

namespace nibble::emulator {
namespace {

enum class State { Ready, AtWarp, AtBarrier, Ended };

using Registers = std::array<void*, 5>;

struct Fiber {
    Registers registers{};
    State state = State::Ended;
    WarpOperation operation = nullptr;
    void* operands = nullptr;
    std::unique_ptr<std::array<char, 1 << 16>> stack;
};

std::array<Fiber, 1024> fibers;
Fiber* running = nullptr;
Registers scheduler;
const std::function<void()>* currentBody = nullptr;

[[gnu::noinline]] void jumpTo(Registers& registers)
{
    __builtin_longjmp(registers.data(), 1);
}

/// swapcontext() would make a system call each time.
[[gnu::noinline]] void switchTo(Registers& next, Registers& own)
{
    if (__builtin_setjmp(own.data()) == 0)
        jumpTo(next);
}

void pauseIn(State state)
{
    running->state = state;
    switchTo(scheduler, running->registers);
}

void serve()
{
    while (true) {
        pauseIn(State::Ended);
        (*currentBody)();
    }
}

[[gnu::noinline]] void create(Fiber& fiber)
{
    fiber.stack = std::make_unique<decltype(fiber.stack)::element_type>();
    running = &fiber;
    ucontext_t context;
    getcontext(&context);
    context.uc_stack = {fiber.stack->data(), 0, fiber.stack->size()};
    context.uc_link = nullptr;
    makecontext(&context, serve, 0);
    if (__builtin_setjmp(scheduler.data()) == 0)
        setcontext(&context);
}

void runWarp(int first, bool backwards, void (*onSwitch)(int))
{
    const std::span<Fiber, warpLanes> lanes(&fibers[first], warpLanes);
    while (true) {
        for (int turn = 0; turn < warpLanes; ++turn)
            if (const int lane = backwards ? warpLanes - 1 - turn : turn; lanes[lane].state == State::Ready) {
                running = &lanes[lane];
                onSwitch(first + lane);
                switchTo(running->registers, scheduler);
            }
        if (std::ranges::count(lanes, State::AtWarp, &Fiber::state) == 0)
            return;
        std::array<void*, warpLanes> operands{};
        for (int lane = 0; lane < warpLanes; ++lane) {
            if (lanes[lane].state != State::AtWarp || lanes[lane].operation != lanes[0].operation) {
                std::fputs("emulator: only some lanes of a warp came to an operation that needs them all\n", stderr);
                std::abort();
            }
            operands[lane] = lanes[lane].operands;
            lanes[lane].state = State::Ready;
        }
        lanes[0].operation(operands);
    }
}

} // namespace

void runBlock(int threads, bool backwards, const std::function<void()>& body, void (*onSwitch)(int))
{
    currentBody = &body;
    const std::span block = std::span(fibers).first(threads);
    for (Fiber& fiber : block) {
        if (!fiber.stack)
            create(fiber);
        fiber.state = State::AtBarrier;
    }
    while (std::ranges::count(block, State::AtBarrier, &Fiber::state) > 0) {
        for (Fiber& fiber : block)
            fiber.state = fiber.state == State::AtBarrier ? State::Ready : fiber.state;
        for (int first = 0; first < threads; first += warpLanes)
            runWarp(backwards ? threads - warpLanes - first : first, backwards, onSwitch);
    }
}

void awaitBlock()
{
    pauseIn(State::AtBarrier);
}

void awaitWarp(WarpOperation operation, void* operands)
{
    running->operation = operation;
    running->operands = operands;
    pauseIn(State::AtWarp);
}

} // namespace nibble::emulator
