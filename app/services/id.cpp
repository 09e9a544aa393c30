#include "app/services/id.h"

#include <QRandomGenerator>

namespace nibble {

Id newId()
{
    return QRandomGenerator::system()->bounded(Id{1}, std::numeric_limits<Id>::max());
}

} // namespace nibble
