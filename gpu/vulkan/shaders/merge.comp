#version 450
// Joins the partial sums of one row whose keys were split.
#include "common.glsl"
#include "attention.glsl"

layout(binding = 1) readonly buffer Partials { float partials[]; };
layout(binding = 2) writeonly buffer Output { float outputs[]; };

void main()
{
    findTile();
    const uint row = gl_WorkGroupID.z;
    if (row >= rows)
        return;
    float highest = -1e30;
    for (uint split = 0; split < op.splits; ++split)
        highest = max(highest, partials[partialAt(split, row) + op.paddedSize]);
    for (uint dimension = gl_LocalInvocationIndex; dimension < op.headSize; dimension += threads) {
        vec2 sums = vec2(0);
        for (uint split = 0; split < op.splits; ++split) {
            const uint at = partialAt(split, row);
            sums += vec2(partials[at + dimension], partials[at + op.paddedSize + 1]) * exp(partials[at + op.paddedSize] - highest);
        }
        outputs[headStart(row) + dimension] = sums.x / sums.y;
    }
}
