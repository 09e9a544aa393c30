#include "core/compute/self_test/self_test.h"

#include "core/compute/self_test/checker.h"

#include <cmath>

namespace nibble {
namespace {

using namespace selftest;

Values normed(Backend& backend, const Values& input, const Values& weight)
{
    const GuardedBuffer output(backend, Values(input.size()));
    backend.norm({uploadValues(backend, input).get(), uploadValues(backend, weight).get(), output.get(),
                  static_cast<int>(input.size() / weight.size()), static_cast<int>(weight.size()), 1e-5F});
    return output.read();
}

void checkNorm(Checker& checker, Backend& tested, Backend& reference)
{
    for (const int width : {1, 37, 576})
        for (const float peak : {0.0F, 1e-3F, 1.0F, 1e6F}) {
            const Values input = checker.uniform(std::size_t{35} * width, peak), weight = checker.uniform(width, 2);
            const Values expected = normed(reference, input, weight);
            checker.compare("norm of width " + std::to_string(width), normed(tested, input, weight), expected,
                            [&](std::size_t at) { return (width + 8) * floatError * std::abs(expected[at]); });
        }
}

void checkNormInvariance(Checker& checker, Backend& first, Backend& second)
{
    constexpr std::size_t width = 101;
    const Values input = checker.uniform(40 * width, 1), weight = checker.uniform(width, 2);
    checker.compareBits("norm of one token", normed(second, rowsOf(input, width, 33, 1), weight),
                        rowsOf(normed(first, input, weight), width, 33, 1));
}

struct GramCase {
    int tokens, leftWidth, rightWidth; ///< a right width of 0 means the left table again

    Values run(Backend& backend, const Values& left, const Values& right) const
    {
        const int columns = rightWidth == 0 ? leftWidth : rightWidth;
        const GuardedBuffer sum(backend, Values(static_cast<std::size_t>(leftWidth) * columns, 1));
        const auto leftBuffer = uploadValues(backend, left), rightBuffer = uploadValues(backend, right);
        backend.gram(
            {leftBuffer.get(), leftWidth, (rightBuffer ? rightBuffer : leftBuffer).get(), columns, tokens, sum.get()});
        Values values = sum.read();
        for (int row = 0; row < leftWidth && rightWidth == 0; ++row)
            for (int column = row + 1; column < columns; ++column)
                values[row * columns + column] = 0;
        return values;
    }
};

void checkGram(Checker& checker, Backend& tested, Backend& other, bool sameBits)
{
    for (const GramCase test :
         {GramCase{1, 1, 0}, GramCase{33, 301, 0}, GramCase{600, 70, 0}, GramCase{45, 13, 77}, GramCase{7, 290, 33}}) {
        const Values left = checker.uniform(static_cast<std::size_t>(test.tokens) * test.leftWidth, 1);
        const Values right = checker.uniform(static_cast<std::size_t>(test.tokens) * test.rightWidth, 1);
        const std::string what =
            "Gram matrix of " + std::to_string(test.tokens) + " tokens, width " + std::to_string(test.leftWidth);
        const Values actual = test.run(tested, left, right), expected = test.run(other, left, right);
        if (sameBits)
            checker.compareBits(what, actual, expected);
        else // each term is at most 1
            checker.compare(what, actual, expected,
                            [&](std::size_t) { return (test.tokens + 2.0) * (test.tokens + 1) * floatError; });
    }
}

void checkCopy(Checker& checker, Backend& tested)
{
    const Values source = checker.uniform(50, 1);
    Values expected(30);
    const GuardedBuffer target(tested, expected);
    tested.copy(*uploadValues(tested, source), 7, *target.get(), 11, 19);
    std::copy_n(source.begin() + 7, 19, expected.begin() + 11);
    checker.compareBits("copy", target.read(), expected);
}

} // namespace

SelfTestResult runSelfTest(Backend& tested, Backend& reference)
{
    Checker checker;
    checkCopy(checker, tested);
    checkNorm(checker, tested, reference);
    checkMatmul(checker, tested, reference);
    checkAttention(checker, tested, reference);
    checkGram(checker, tested, reference, false);
    return checker.result;
}

SelfTestResult runInvarianceTest(Backend& first, Backend& second)
{
    Checker checker;
    checkNormInvariance(checker, first, second);
    checkMatmulInvariance(checker, first, second);
    checkAttentionInvariance(checker, first, second);
    checkGram(checker, first, second, true);
    return checker.result;
}

} // namespace nibble
