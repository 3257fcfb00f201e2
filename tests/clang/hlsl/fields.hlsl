// Offsets whose constant part does not name the field: an optimizer's choice between fields, and `a[k - 1]`.
#include "common.hlsli"

struct Edge { uint3 from; uint3 to; };
struct Box { uint4 low; uint4 high; };
struct Node { uint3 position; uint left; uint3 normal; uint right; Edge edges[2]; Box boxes[2]; uint id; };

RWStructuredBuffer<Node> nodes : register(u0);
RWStructuredBuffer<Edge> edges : register(u1);
RWStructuredBuffer<Box> boxes : register(u2);

MAIN {
  ONE_GROUP;
  uint child;
  if (i & 1) child = nodes[i].left; else child = nodes[i].right;
  if (i & 2) nodes[i].id = child; else nodes[i].left = child;
  int k = i / 4 + 1;
  nodes[i].boxes[k - 1] = boxes[i];
  nodes[i].edges[k - 1] = edges[i];
}
