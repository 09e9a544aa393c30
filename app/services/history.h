#pragma once
#include "app/services/memory_figures.h"

#include <QElapsedTimer>
#include <QObject>

#include <deque>

namespace nibble {

class Devices;
class Engine;
class Library;

/// The recent past of this run, for charts. Each list has its oldest entry first. Times are seconds since the start.
class History : public QObject {
    Q_OBJECT
public:
    struct Sample {
        double time = 0;
        MemoryFigures memory;
    };
    struct Load {
        double time = 0;
        QString modelName;
    };
    struct Speed {
        double replyTokensPerSecond = 0;
        double promptTokensPerSecond = 0; ///< 0 if it is not known
    };

    static constexpr int keptSeconds = 3600;
    static constexpr std::size_t keptReplies = 12;

    History(const Library& library, const Devices& devices, const Engine& engine);

    double now() const { return m_clock.elapsed() / 1000.0; }
    /// Of Engine::device(), since it became that.
    const std::deque<Sample>& samples() const { return m_samples; }
    const std::deque<Load>& loads() const { return m_loads; }
    const std::deque<Speed>& speeds() const { return m_speeds; }

signals:
    void sampled();
    void replyTimed();

private:
    void addSample(const Engine& engine);

    QElapsedTimer m_clock;
    std::string m_deviceId;
    std::deque<Sample> m_samples;
    std::deque<Load> m_loads;
    std::deque<Speed> m_speeds;
};

} // namespace nibble
