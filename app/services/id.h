#pragma once
#include <QtGlobal>

namespace nibble {

/// Names a model, version, chat, message or job for good. 0 is none.
using Id = qint64;

/// Random, so that two processes on one data folder need not agree on a counter.
Id newId();

} // namespace nibble
