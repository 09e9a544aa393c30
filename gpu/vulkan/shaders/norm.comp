#version 450
// Norms one row in each workgroup.
#include "common.glsl"

layout(push_constant) uniform Norm {
    uint rows;
    uint width;
    float perValue; // one over the width
    float epsilon;
    uint weightRows;
    uint centred;
    uint hasBias;
    uint adds;
} op;

layout(binding = 0) readonly buffer Input { float inputs[]; };
layout(binding = 1) readonly buffer Weight { float weight[]; };
layout(binding = 2) readonly buffer Bias { float bias[]; };
layout(binding = 3) buffer Output { float outputs[]; };

shared float shares[2][threads];

float meanOverWorkgroup(float value, uint turn)
{
    const float share = subgroupAdd(value);
    if (subgroupElect())
        shares[turn][gl_SubgroupID] = share;
    barrier();
    float total = 0.0;
    for (uint subgroup = 0; subgroup < gl_NumSubgroups; ++subgroup)
        total += shares[turn][subgroup];
    return total * op.perValue;
}

void main()
{
    const uint row = gl_WorkGroupID.y * gl_NumWorkGroups.x + gl_WorkGroupID.x;
    if (row >= op.rows)
        return;
    const uint start = row * op.width, thread = gl_LocalInvocationIndex;
    float mean = 0.0;
    if (op.centred != 0) {
        for (uint i = thread; i < op.width; i += threads)
            mean += inputs[start + i];
        mean = meanOverWorkgroup(mean, 0);
    }
    float squares = 0.0;
    for (uint i = thread; i < op.width; i += threads)
        squares += (inputs[start + i] - mean) * (inputs[start + i] - mean);
    const float scale = inversesqrt(meanOverWorkgroup(squares, 1) + op.epsilon);
    const uint weightStart = row % op.weightRows * op.width;
    for (uint i = thread; i < op.width; i += threads) {
        float value = (inputs[start + i] - mean) * scale * weight[weightStart + i];
        if (op.hasBias != 0)
            value += bias[i];
        outputs[start + i] = op.adds != 0 ? outputs[start + i] + value : value;
    }
}
