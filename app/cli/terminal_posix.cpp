#include "app/cli/terminal.h"

#include <cerrno>

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

namespace nibble {

bool isTerminal(std::FILE* stream)
{
    return ::isatty(::fileno(stream)) == 1;
}

int terminalWidth()
{
    winsize size{};
    return ::ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

void openClosedStreams()
{
    for (int stream = 0; stream <= STDERR_FILENO; ++stream) {
        if (::fcntl(stream, F_GETFD) < 0)
            ::open("/dev/null", O_RDWR);
    }
}

std::optional<char> readInputByte(const std::stop_token& stop)
{
    while (!stop.stop_requested()) {
        pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
        if (::poll(&input, 1, 100) <= 0)
            continue;
        char byte = 0;
        const ssize_t count = ::read(STDIN_FILENO, &byte, 1); // unbuffered, or poll() would not see what is waiting
        if (count > 0)
            return byte;
        if (count == 0 || (errno != EINTR && errno != EAGAIN))
            break;
    }
    return {};
}

std::optional<std::string> readInputLine(const std::stop_token& stop)
{
    std::string line;
    std::optional<char> byte;
    while ((byte = readInputByte(stop)) && *byte != '\n')
        line += *byte;
    if (stop.stop_requested() || (!byte && line.empty()))
        return {};
    return line.ends_with('\r') ? line.substr(0, line.size() - 1) : line;
}

} // namespace nibble
