// dxc: -T lib_6_8
// A work graph with a node of each launch mode.

struct Tile { uint3 grid : SV_DispatchGrid; uint first; };
struct [NodeTrackRWInputSharing] Total { uint sum; };
struct Item { uint index; float weight; };

RWStructuredBuffer<float> weights : register(u0);
groupshared uint kept;

[Shader("node")] [NodeLaunch("broadcasting")] [NodeMaxDispatchGrid(64, 1, 1)] [NumThreads(32, 1, 1)] [NodeIsProgramEntry]
void Classify(uint thread : SV_DispatchThreadID, DispatchNodeInputRecord<Tile> tile,
              [MaxRecords(32)] [NodeArraySize(2)] [AllowSparseNodes] NodeOutputArray<Item> Refine,
              [MaxRecords(1)] EmptyNodeOutput Tally)
{
    uint index = tile.Get().first + thread;
    float weight = weights[index];
    ThreadNodeOutputRecords<Item> item = Refine[weight > 1].GetThreadNodeOutputRecords(Refine[weight > 1].IsValid());
    if (Refine[weight > 1].IsValid()) {
        item.Get().index = index;
        item.Get().weight = weight;
    }
    item.OutputComplete();
    Tally.GroupIncrementOutputCount(1);
}

[Shader("node")] [NodeLaunch("thread")] [NodeMaxRecursionDepth(4)]
void Refine(ThreadNodeInputRecord<Item> input, [MaxRecords(1)] [NodeID("Refine")] NodeOutput<Item> again)
{
    bool more = input.Get().weight > 1 && GetRemainingRecursionLevels() > 0;
    ThreadNodeOutputRecords<Item> item = again.GetThreadNodeOutputRecords(more);
    if (more) {
        item.Get().index = input.Get().index;
        item.Get().weight = input.Get().weight * 0.5;
    } else {
        weights[input.Get().index] = input.Get().weight;
    }
    item.OutputComplete();
}

[Shader("node")] [NodeLaunch("coalescing")] [NumThreads(8, 1, 1)]
void Tally(uint lane : SV_GroupIndex, [MaxRecords(8)] EmptyNodeInput input)
{
    if (lane == 0)
        kept = input.Count();
    Barrier(GROUP_SHARED_MEMORY, GROUP_SCOPE | GROUP_SYNC);
    weights[lane] += kept;
    Barrier(weights, DEVICE_SCOPE);
}

[Shader("node")] [NodeLaunch("broadcasting")] [NodeDispatchGrid(4, 1, 1)] [NumThreads(8, 1, 1)] [NodeIsProgramEntry]
void Reduce(uint thread : SV_DispatchThreadID, globallycoherent RWDispatchNodeInputRecord<Total> total)
{
    InterlockedAdd(total.Get().sum, thread);
    Barrier(total, DEVICE_SCOPE | GROUP_SYNC);
    if (total.FinishedCrossGroupSharing())
        weights[0] = total.Get().sum;
}
