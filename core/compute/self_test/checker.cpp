#include "core/compute/self_test/checker.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <sstream>

namespace nibble::selftest {
namespace {

constexpr int guardCount = 64;
constexpr float guardValue = 12345.678F;

} // namespace

Values Checker::uniform(std::size_t count, float peak)
{
    Values values(count);
    for (float& value : values)
        value = (static_cast<float>(m_random() >> 8) * 0x1p-23F - 1) * peak;
    return values;
}

void Checker::compare(const std::string& what, const Values& actual, const Values& expected,
                      const std::function<double(std::size_t)>& tolerance)
{
    ++result.checks;
    for (std::size_t index = 0; index < expected.size(); ++index)
        if (!(std::abs(static_cast<double>(actual.at(index)) - expected[index]) <= tolerance(index))) {
            std::ostringstream line;
            line.precision(9);
            line << what << ": value " << index << " is " << actual[index] << ", not " << expected[index] << " within "
                 << tolerance(index);
            result.failures.push_back(line.str());
            return;
        }
}

void Checker::compareBits(const std::string& what, const Values& actual, const Values& expected)
{
    compare(what, actual, expected, [&](std::size_t index) {
        return std::signbit(actual[index]) == std::signbit(expected[index]) ? 0 : -1; // 0 and -0 differ too
    });
}

GuardedBuffer::GuardedBuffer(Backend& backend, Values initial) : m_backend(backend), m_count(initial.size())
{
    initial.resize(m_count + guardCount, guardValue);
    m_buffer = uploadValues(backend, initial);
}

Values GuardedBuffer::read() const
{
    Values values(m_count + guardCount);
    m_backend.read(*m_buffer, values);
    if (std::count(values.end() - guardCount, values.end(), guardValue) != guardCount)
        std::ranges::fill(values, std::numeric_limits<float>::quiet_NaN());
    values.resize(m_count);
    return values;
}

Values rowsOf(const Values& table, std::size_t width, std::size_t first, std::size_t count)
{
    const auto rows = std::span(table).subspan(first * width, count * width);
    return {rows.begin(), rows.end()};
}

} // namespace nibble::selftest
