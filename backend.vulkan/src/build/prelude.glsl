#version 450

// What the shared shaders ask of a driver, in Vulkan's dialect.

layout(constant_id = 0) const int VARIANT = 0;

layout(push_constant) uniform Draw {
  ivec4 constants[4];
};

layout(std430, set = 0, binding = 0) readonly buffer Data {
  uvec4 frameData[];
};

uvec4 wordsAt(int at) {
  return frameData[at];
}

#define VERTEX gl_VertexIndex
#define AT(n) layout(location = n)
#define EVENLY noperspective

#ifdef FRAG
#define SLOT(n) layout(set = 3, binding = n)
layout(set = 1, binding = 0) uniform sampler2DArray nearest;
layout(set = 1, binding = 1) uniform sampler2DArray linear;
layout(set = 2, binding = 0) uniform sampler2DArray other;
layout(location = 0) out vec4 result;
#endif
