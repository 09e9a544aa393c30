#include "app/cli/manual_page.h"

#include "app/cli/help.h"
#include "core/base/version.h"

namespace nibble {
namespace {

constexpr const char* manualOpening = R"(.SH NAME
nibble \- shrink language models and chat with them on your own computer
.SH SYNOPSIS
.B nibble
[\fIPATH_OR_HUB_ID\fR]
.br
.B nibble
\fICOMMAND\fR [\fIOPTIONS\fR]
.SH DESCRIPTION
Nibble imports a language model, quantizes it to 4 bits with GPTQ, and runs it on CUDA, Vulkan or the processor.
.PP
With no command it opens its window, or raises the one that is open.
Given a model's folder, file or hub name, the window offers to import it.
With a command it needs no display.
.SH COMMANDS
)";

constexpr const char* manualClosing = R"(.SH EXIT STATUS
0 done; 1 refused, failed or stopped; 2 wrong usage.
.SH ENVIRONMENT
.TP
.B NIBBLE_HOME
The folder of the library, the chats and the settings.
The default is \fI\(ti/.local/share/nibble\fR.
Upgrading or removing Nibble leaves it alone.
.TP
.B HF_ENDPOINT, HF_TOKEN, HF_HOME
The hub, a token for its gated models, and Hugging Face's own folder.
.SH SEE ALSO
.BR nibble\-probe (1).
The full manual, with the JSON keys and the other variables, is in \fIshare/doc/nibble/docs\fR of the installation.
)";

/// One line that roff prints as it stands.
std::string roffLine(std::string_view text)
{
    std::string line = "\\&";
    for (const char letter : text) {
        if (letter == '-' || letter == '\\')
            line += '\\';
        line += letter == '\\' ? 'e' : letter;
    }
    return line + '\n';
}

} // namespace

std::string manualPage()
{
    std::string page = std::string(R"(.TH NIBBLE 1 "" "Nibble )") + version() + "\"\n" + manualOpening;
    for (const Command& command : commands()) {
        page += ".SS\n" + roffLine(synopsisOf(command)) + roffLine(std::string(command.summary) + ".");
        for (const Option& option : command.options)
            page += ".TP\n.B " + roffLine(option.spelling()) + roffLine(option.help);
    }
    return page + manualClosing;
}

} // namespace nibble
