"""For each HLSL intrinsic and method, the DXIL ops that DXC should make of it."""

from __future__ import annotations

from collections.abc import Iterator

DECLARATIONS = """
cbuffer Values { float4 f; int4 i; uint4 u; double d; uint64_t w; float16_t4 h; bool b; };
struct Pair { float2 xy; };
struct Load { uint n; };
RWByteAddressBuffer sink;
ByteAddressBuffer raw;
Buffer<float4> typed;
RWBuffer<float4> rwTyped;
RWStructuredBuffer<uint> counted;
Texture2D<float4> tex;
Texture2D<uint> ids;
Texture2DMS<float4> multi;
RWTexture2D<float4> image;
RWTexture2D<uint> bins;
RWTexture2DMS<float4> rwMulti;
FeedbackTexture2D<SAMPLER_FEEDBACK_MIN_MIP> feedback;
SamplerState s;
SamplerComparisonState less;
RaytracingAccelerationStructure scene;
#define USE(x) sink.Store(0, x)
#define RECORDS ThreadNodeOutputRecords<Load>
#define RAY { f.xyz, 0, f.yzw, 9 }
"""

# A profile, and an entry point in which BODY stands for a case.
_TRIANGLE = (
    "struct V { float4 p : SV_Position; }; struct Edges { float e[3] : SV_TessFactor; float n : SV_InsideTessFactor; };"
)
_NODE = '[Shader("node")] [NumThreads(8, 1, 1)]'
SHADERS = {
    "ps": (
        "ps_6_8",
        """void main(float2 uv : UV, nointerpolation float flat : FLAT, uint index : SV_SampleIndex,
                     uint cover : SV_Coverage, out float4 color : SV_Target) { color = 0; BODY; }""",
    ),
    "ps inner": ("ps_6_0", "void main(uint inner : SV_InnerCoverage) { BODY; }"),
    "ps 6.0": ("ps_6_0", "void main() { BODY; }"),
    "vs": (
        "vs_6_8",
        "void main(uint view : SV_ViewID, int v : SV_StartVertexLocation, uint n : SV_StartInstanceLocation) { BODY; }",
    ),
    "cs": (
        "cs_6_8",
        """[numthreads(8, 8, 1)] void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
                                           uint3 local : SV_GroupThreadID, uint flat : SV_GroupIndex) { BODY; }""",
    ),
    "cs 6.5": ("cs_6_5", "[numthreads(8, 8, 1)] void main() { BODY; }"),
    "query": (
        "cs_6_5",
        """[numthreads(1, 1, 1)] void main() { RayQuery<0> q; RayDesc ray = RAY;
                                               q.TraceRayInline(scene, 0, 255, ray); BODY; }""",
    ),
    "gs": (
        "gs_6_0",
        _TRIANGLE
        + """[maxvertexcount(3)] [instance(2)] void main(point V v[1], inout PointStream<V> stream,
            uint n : SV_GSInstanceID, uint id : SV_PrimitiveID) { BODY; }""",
    ),
    "hs": (
        "hs_6_0",
        _TRIANGLE
        + """Edges constants(OutputPatch<V, 3> v) { Edges edges = { 1, 1, 1, v[1].p.x }; return edges; }
        [domain("tri")] [partitioning("integer")] [outputtopology("triangle_cw")] [outputcontrolpoints(3)]
        [patchconstantfunc("constants")] V main(InputPatch<V, 3> v, uint n : SV_OutputControlPointID) { BODY; }""",
    ),
    "ds": (
        "ds_6_0",
        _TRIANGLE
        + '[domain("tri")] void main(Edges edges, float3 at : SV_DomainLocation, OutputPatch<V, 3> v) { BODY; }',
    ),
    "ms": (
        "ms_6_5",
        _TRIANGLE
        + """struct P { uint n : N; }; [numthreads(1, 1, 1)] [outputtopology("triangle")]
        void main(in payload Load load, out vertices V v[3], out indices uint3 t[1], out primitives P p[1])
        { SetMeshOutputCounts(3, 1); v[0].p = f; BODY; }""",
    ),
    "as": ("as_6_5", "[numthreads(1, 1, 1)] void main() { Load load = { 1 }; BODY; }"),
    "anyhit": ("lib_6_5", '[shader("anyhit")] void main(inout Load load, Pair pair) { BODY; }'),
    "intersection": ("lib_6_5", '[shader("intersection")] void main() { Pair pair = { f.xy }; BODY; }'),
    "miss": ("lib_6_5", '[shader("miss")] void main(inout Load load) { RayDesc ray = RAY; BODY; }'),
    "node": (
        "lib_6_8",
        _NODE
        + """[NodeLaunch("coalescing")] [NodeMaxRecursionDepth(2)] void main(
            [MaxRecords(8)] GroupNodeInputRecords<Load> records,
            [MaxRecords(8)] [NodeID("main")] NodeOutput<Load> again,
            [MaxRecords(8)] [NodeArraySize(4)] EmptyNodeOutputArray others) { BODY; }""",
    ),
    "shared node": (
        "lib_6_8",
        "struct [NodeTrackRWInputSharing] Sum { uint n; };"
        + _NODE
        + '[NodeLaunch("broadcasting")] [NodeDispatchGrid(2, 1, 1)]'
        + "void main(RWDispatchNodeInputRecord<Sum> sum) { BODY; }",
    ),
}

# Under the name of a shader, each line has the ops, a colon and the HLSL. An expression's value is stored.
_CASES = """
[ps]
FAbs: abs(f.x)
Saturate: saturate(f.x)
IsNaN: (uint)isnan(f.x)
IsInf: (uint)isinf(f.x)
IsFinite: (uint)isfinite(f.x)
Cos: cos(f.x)
Sin: sin(h.x)
Tan: tan(f.x)
Acos: acos(f.x)
Asin: asin(f.x)
Atan: atan(f.x)
Hcos: cosh(f.x)
Hsin: sinh(f.x)
Htan: tanh(f.x)
Exp: exp2(f.x)
Frc: frac(f.x)
Log: log2(f.x)
Exp Log: pow(f.x, f.y)
Sqrt: sqrt(f.x)
Rsqrt: rsqrt(f.x)
Round_ne: round(f.x)
Round_ni: floor(f.x)
Round_pi: ceil(f.x)
Round_z: trunc(f.x)
Bfrev: reversebits(w)
Countbits: countbits(w)
FirstbitLo: firstbitlow(u.x)
FirstbitHi: firstbithigh(u.x)
FirstbitSHi: firstbithigh(i.x)
FMax: max(d, 2)
FMin: min(f.x, f.y)
IMax: max(i.x, i.y)
IMin: min(i.x, i.y)
UMax: max(u.x, u.y)
UMin: min(w, u.y)
UAddc: AddUint64(u.xy, u.zw)
FMad: mad(f.x, f.y, f.z)
Fma: fma(d, d, d)
IMad: mad(i.x, i.y, i.z)
UMad: mad(u.x, u.y, u.z)
Msad Bfi: msad4(u.x, u.yz, u)
Dot2: dot(f.xy, f.zw)
Dot3: dot(h.xyz, h.yzw)
Dot4: dot(f, f.wzyx)
Dot2AddHalf: dot2add(h.xy, h.zw, f.x)
Dot4AddI8Packed: dot4add_i8packed(u.x, u.y, i.x)
Dot4AddU8Packed: dot4add_u8packed(u.x, u.y, u.z)
MakeDouble: asdouble(u.x, u.y)
SplitDouble: uint low, high; asuint(d, low, high); USE(low + high);
LegacyF32ToF16: f32tof16(f.x)
LegacyF16ToF32: f16tof32(u.x)
Unpack4x8: unpack_s8s16(u.x)
Pack4x8: (uint)pack_clamp_u8(i)
LoadInput StoreOutput: color = uv.x;
EvalSnapped: EvaluateAttributeSnapped(uv, i.xy)
EvalSampleIndex: EvaluateAttributeAtSample(uv, u.x)
EvalCentroid: EvaluateAttributeCentroid(uv)
AttributeAtVertex: GetAttributeAtVertex(flat, 1)
SampleIndex: index
Coverage: cover
RenderTargetGetSamplePosition: GetRenderTargetSamplePosition(i.x)
RenderTargetGetSampleCount: GetRenderTargetSampleCount()
Discard: clip(f.x);
IsHelperLane: (uint)IsHelperLane()
DerivCoarseX: ddx(uv.x)
DerivCoarseY: ddy_coarse(uv.x)
DerivFineX: ddx_fine(uv.x)
DerivFineY: ddy_fine(uv.x)
CreateHandleFromBinding AnnotateHandle CBufferLoadLegacy RawBufferStore: f.x
CreateHandleFromHeap: Buffer<float> any = ResourceDescriptorHeap[u.x]; USE(any[0]);
RawBufferLoad: raw.Load<double2>(u.x)
BufferLoad: typed[u.x]
BufferStore: rwTyped[u.x] = f;
BufferUpdateCounter: counted.IncrementCounter()
AtomicBinOp: InterlockedAdd(bins[u.xy], 1);
AtomicCompareExchange: sink.InterlockedCompareStore64(0, w, 1);
TextureLoad: tex.Load(i.xyz, int2(1, -1))
TextureStore: image[u.xy] = f;
TextureStoreSample: rwMulti.sample[u.z][u.xy] = f;
CheckAccessFullyMapped: uint status; typed.Load(0, status); USE((uint)CheckAccessFullyMapped(status));
GetDimensions: uint x, y; tex.GetDimensions(x, y); USE(x + y);
Texture2DMSGetSamplePosition: multi.GetSamplePosition(i.x)
CalculateLOD: tex.CalculateLevelOfDetail(s, uv)
Sample: tex.Sample(s, uv)
SampleBias: tex.SampleBias(s, uv, f.x)
SampleLevel: tex.SampleLevel(s, uv, f.x)
SampleGrad: tex.SampleGrad(s, uv, f.xy, f.zw)
SampleCmp: tex.SampleCmp(less, uv, f.x)
SampleCmpLevelZero: tex.SampleCmpLevelZero(less, uv, f.x)
SampleCmpLevel: tex.SampleCmpLevel(less, uv, f.x, f.y)
SampleCmpGrad: tex.SampleCmpGrad(less, uv, f.x, f.xy, f.zw)
SampleCmpBias: tex.SampleCmpBias(less, uv, f.x, f.y)
TextureGather: tex.GatherGreen(s, uv, i.xy)
TextureGatherCmp: tex.GatherCmp(less, uv, f.x)
TextureGatherRaw: ids.GatherRaw(s, uv)
WriteSamplerFeedback: feedback.WriteSamplerFeedback(tex, s, uv);
WriteSamplerFeedbackBias: feedback.WriteSamplerFeedbackBias(tex, s, uv, f.x);
WriteSamplerFeedbackLevel: feedback.WriteSamplerFeedbackLevel(tex, s, uv, f.x);
WriteSamplerFeedbackGrad: feedback.WriteSamplerFeedbackGrad(tex, s, uv, f.xy, f.zw);
WaveIsFirstLane: (uint)WaveIsFirstLane()
WaveGetLaneIndex: WaveGetLaneIndex()
WaveGetLaneCount: WaveGetLaneCount()
WaveAnyTrue: (uint)WaveActiveAnyTrue(b)
WaveAllTrue: (uint)WaveActiveAllTrue(b)
WaveActiveAllEqual: (uint)WaveActiveAllEqual(b)
WaveActiveBallot: WaveActiveBallot(b)
WaveReadLaneAt: WaveReadLaneAt(d, u.x)
WaveReadLaneFirst: WaveReadLaneFirst(h.x)
WaveActiveOp: WaveActiveMax(f.x)
WaveActiveBit: WaveActiveBitXor(w)
WavePrefixOp: WavePrefixProduct(i.x)
WaveAllBitCount: WaveActiveCountBits(b)
WavePrefixBitCount: WavePrefixCountBits(b)
WaveMatch: WaveMatch(f.x)
WaveMultiPrefixOp: WaveMultiPrefixSum(f.x, u)
WaveMultiPrefixBitCount: WaveMultiPrefixCountBits(b, u)
QuadReadLaneAt: QuadReadLaneAt(f.x, 2)
QuadOp: QuadReadAcrossDiagonal(f.x)
QuadVote: (uint)QuadAll(b)
[ps inner]
InnerCoverage: inner
[ps 6.0]
CreateHandle BufferLoad BufferStore: raw.Load(u.x)
[vs]
ViewID: view
StartVertexLocation: v
StartInstanceLocation: n
[cs]
ThreadId: thread
GroupId: group
ThreadIdInGroup: local
FlattenedThreadIdInGroup: flat
BarrierByMemoryType: Barrier(UAV_MEMORY, DEVICE_SCOPE);
BarrierByMemoryHandle: Barrier(sink, GROUP_SCOPE);
[cs 6.5]
Barrier: GroupMemoryBarrierWithGroupSync();
[gs]
EmitStream: stream.Append(v[0]);
CutStream: stream.Append(v[0]); stream.RestartStrip();
GSInstanceID PrimitiveID: stream.Append(v[0]); USE(n + id);
[hs]
OutputControlPointID LoadOutputControlPoint StorePatchConstant: return v[n];
[ds]
DomainLocation: at
LoadPatchConstant: edges.n
[ms]
SetMeshOutputCounts StoreVertexOutput EmitIndices: t[0] = u.xyz;
GetMeshPayload StorePrimitiveOutput: p[0].n = load.n;
[as]
DispatchMesh: DispatchMesh(u.x, 1, 1, load);
[anyhit]
InstanceID CreateHandleForLib: InstanceID()
InstanceIndex: InstanceIndex()
HitKind: HitKind()
PrimitiveIndex: PrimitiveIndex()
GeometryIndex: GeometryIndex()
RayFlags: RayFlags()
DispatchRaysIndex: DispatchRaysIndex()
DispatchRaysDimensions: DispatchRaysDimensions()[u.x]
WorldRayOrigin: WorldRayOrigin()
WorldRayDirection: WorldRayDirection()
ObjectRayOrigin: ObjectRayOrigin()[u.x]
ObjectRayDirection: ObjectRayDirection()
ObjectToWorld: ObjectToWorld3x4()[u.x][u.y]
WorldToObject: WorldToObject4x3()[1]
RayTMin: RayTMin()
RayTCurrent: RayTCurrent()
IgnoreHit: IgnoreHit();
AcceptHitAndEndSearch: AcceptHitAndEndSearch();
[intersection]
ReportHit: ReportHit(f.x, 0, pair);
[miss]
TraceRay: TraceRay(scene, u.x, 255, 0, 1, 0, ray, load);
CallShader: CallShader(u.x, load);
[query]
AllocateRayQuery RayQuery_TraceRayInline RayQuery_Proceed: (uint)q.Proceed()
RayQuery_Abort: q.Abort();
RayQuery_CommitNonOpaqueTriangleHit: q.CommitNonOpaqueTriangleHit();
RayQuery_CommitProceduralPrimitiveHit: q.CommitProceduralPrimitiveHit(f.x);
RayQuery_CandidateProceduralPrimitiveNonOpaque: (uint)q.CandidateProceduralPrimitiveNonOpaque()
[node]
CreateNodeInputRecordHandle AnnotateNodeRecordHandle GetNodeRecordPtr: records[u.x].n
GetInputRecordCount: records.Count()
CreateNodeOutputHandle AnnotateNodeHandle NodeOutputIsValid: (uint)again.IsValid()
AllocateNodeOutputRecords OutputComplete: RECORDS r = again.GetThreadNodeOutputRecords(1); r.OutputComplete();
IndexNodeHandle IncrementOutputCount: others[u.x].ThreadIncrementOutputCount(1);
GetRemainingRecursionLevels: GetRemainingRecursionLevels()
[shared node]
FinishedCrossGroupSharing: (uint)sum.FinishedCrossGroupSharing()
BarrierByNodeRecordHandle: Barrier(sum, GROUP_SCOPE);
"""
# The methods of a ray query that read its state, and whose op has their name.
_OF_A_HIT = """InstanceIndex InstanceID GeometryIndex PrimitiveIndex InstanceContributionToHitGroupIndex
    ObjectRayOrigin ObjectRayDirection TriangleBarycentrics TriangleFrontFace ObjectToWorld3x4 WorldToObject3x4"""
_OF_A_QUERY = """CommittedStatus CandidateType RayFlags RayTMin WorldRayOrigin WorldRayDirection
    CandidateTriangleRayT CommittedRayT"""


def cases() -> Iterator[tuple[str, list[str], str]]:
    """The shader, the ops, and the statements of each case."""
    shader = ""
    for line in _CASES.strip().splitlines():
        if line.startswith("["):
            shader = line.strip("[]")
        else:
            ops, _, code = line.partition(": ")
            yield shader, ops.split(), code if code.endswith(";") else f"USE({code})"
    for method in (*_OF_A_QUERY.split(), *(w + name for w in ("Candidate", "Committed") for name in _OF_A_HIT.split())):
        yield "query", [f"RayQuery_{method}"], f"USE((float)q.{method}())"


def source(shader: str, statements: str) -> tuple[str, list[str]]:
    """HLSL, and DXC's flags for it."""
    profile, entry = SHADERS[shader]
    has_16_bits = profile[-1] >= "2"
    declarations = DECLARATIONS if has_16_bits else DECLARATIONS.replace("float16_t", "half")
    return declarations + entry.replace("BODY", statements), [
        "-T",
        profile,
        *(["-enable-16bit-types"] if has_16_bits else []),
    ]
