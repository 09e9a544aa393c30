#version 450
// A product with a few tokens, which reads each weight once. A workgroup has two tiles of eight rows: neighbours, or
// the same tile of gate and up. Each thread follows one row of both, and eight threads read 128 bytes in a row.
#extension GL_KHR_shader_subgroup_shuffle : require
#include "common.glsl"
#include "weights.glsl"

layout(constant_id = 3) const uint batch = 1;

layout(binding = 4) readonly buffer SecondWords { uvec4 secondWords[]; };
layout(binding = 4) readonly buffer SecondUints { uint secondUints[]; };
layout(binding = 5) readonly buffer SecondBias { float secondBias[]; };

shared vec2 shares[batch][threads];

void main()
{
    const uint thread = gl_SubgroupID * gl_SubgroupSize + gl_SubgroupInvocationID;
    const bool gated = op.ending == endGate;
    const uint row = gl_WorkGroupID.x * (gated ? 8 : 16) + thread % 8;
    const uint first = rowStart(row), second = rowStart(gated ? row : row + 8);
    const uint firstToken = gl_WorkGroupID.y * batch;

    vec2 totals[batch];
    [[unroll]] for (uint token = 0; token < batch; ++token)
        totals[token] = vec2(0);
    for (uint step = thread / 8; step < op.steps; step += threads / 8) {
        vec2 scales = vec2(1), offsets = vec2(0);
        if (quantized) {
            const vec2 own = scaleAndOffset(first, row, step);
            const uvec2 at = scalingAt(second, row, step);
            scales = vec2(own.x, decodeScale(secondUints[at.x], row));
            offsets = vec2(own.y, has(offsetsFlag) ? uintBitsToFloat(secondUints[at.y]) : 0.0);
        }
        vec3 sums[batch]; // of both rows' products, and of the inputs
        [[unroll]] for (uint token = 0; token < batch; ++token)
            sums[token] = vec3(0);
        [[unroll]] for (uint word = 0; word < wordsPerStep; ++word) {
            const uvec4 firstWord = words[wordAt(first, step, word)];
            const uvec4 secondWord = secondWords[wordAt(second, step, word)];
            [[unroll]] for (uint quad = 0; quad < quadsPerWord; ++quad) {
                const vec4 a = decodeQuad(firstWord, quad), b = decodeQuad(secondWord, quad);
                [[unroll]] for (uint token = 0; token < batch; ++token) {
                    const vec4 x = inputQuad(min(firstToken + token, op.tokens - 1), step * 8 + word * quadsPerWord + quad);
                    [[unroll]] for (uint i = 0; i < 4; ++i)
                        sums[token] += vec3(a[i], b[i], 1.0) * x[i];
                }
            }
        }
        [[unroll]] for (uint token = 0; token < batch; ++token)
            totals[token] += quantized ? scales * sums[token].xy + offsets * sums[token].z : sums[token].xy;
    }

    // Lanes that lie a multiple of eight apart have the same rows.
    [[unroll]] for (uint token = 0; token < batch; ++token) {
        for (uint distance = 8; distance < gl_SubgroupSize; distance *= 2)
            totals[token] += subgroupShuffleXor(totals[token], distance);
        shares[token][thread] = totals[token];
    }
    barrier();
    if (thread >= 8 * batch)
        return;
    vec2 total = vec2(0);
    for (uint at = thread % 8; at < threads; at += max(8, gl_SubgroupSize))
        total += shares[thread / 8][at];
    if (gated && has(secondBiasFlag) && row < op.rows)
        total.y += secondBias[op.firstRow + row];
    finish(firstToken + thread / 8, row, total.x, total.y);
    if (!gated)
        finish(firstToken + thread / 8, row + 8, total.y, 0.0);
}
