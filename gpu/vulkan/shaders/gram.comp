#version 450
// Adds a tile of 64 by 64 to a Gram matrix. Each of 256 threads has four by four.
#include "common.glsl"

layout(push_constant) uniform Gram {
    uint leftWidth;
    uint rightWidth;
    uint tokens;
    uint firstRow;
    uint firstEntry; // the part of the sum that is bound
    uint entries;
    uint lowerOnly;
} op;

layout(binding = 0) readonly buffer Left { float left[]; };
layout(binding = 1) readonly buffer Right { float right[]; };
layout(binding = 2) buffer Sum { float sum[]; };

shared vec4 leftTile[32][16];
shared vec4 rightTile[32][16];

void main()
{
    const uint firstRow = op.firstRow + gl_WorkGroupID.y * 64, firstColumn = gl_WorkGroupID.x * 64;
    if (op.lowerOnly != 0 && firstColumn >= firstRow + 64)
        return;
    const uint across = gl_LocalInvocationIndex % 16, down = gl_LocalInvocationIndex / 16;
    const uvec4 spread = across + uvec4(0, 16, 32, 48);
    const uvec4 leftColumns = min(firstRow + spread, op.leftWidth - 1);
    const uvec4 rightColumns = min(firstColumn + spread, op.rightWidth - 1);

    mat4 totals = mat4(0); // [row][column]
    for (uint firstToken = 0; firstToken < op.tokens; firstToken += 32) {
        [[unroll]] for (uint token = down; token < down + 32; token += 16) {
            const bool present = firstToken + token < op.tokens;
            const uint read = min(firstToken + token, op.tokens - 1);
            const uvec4 a = read * op.leftWidth + leftColumns, b = read * op.rightWidth + rightColumns;
            leftTile[token][across] = present ? vec4(left[a.x], left[a.y], left[a.z], left[a.w]) : vec4(0);
            rightTile[token][across] = vec4(right[b.x], right[b.y], right[b.z], right[b.w]);
        }
        barrier();
        [[unroll]] for (uint token = 0; token < 32; ++token)
            totals += outerProduct(rightTile[token][across], leftTile[token][down]);
        barrier();
    }
    for (uint i = 0; i < 16; ++i) {
        const uint row = firstRow + down + i / 4 * 16, column = firstColumn + across + i % 4 * 16;
        const uint entry = row * op.rightWidth + column - op.firstEntry;
        if (row < op.leftWidth && column < op.rightWidth && entry < op.entries)
            sum[entry] += totals[i / 4][i % 4];
    }
}
