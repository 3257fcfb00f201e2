"""The checker's own list of DXIL's opcodes, for shader models 6.0 to 6.9.

It is written from DXC's `hctdb.py` and `DXIL.rst`, and takes no number from the tables that lanewise lowers with: a
mistake in one of those must show as a difference.
"""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

from lanewise_frontend.ir import Const, Instr, Value
from lanewise_frontend.ir.ops import OPS, Op, op_of


class DxKind(Enum):
    """What a call does. One that `recognize` maps to an op of the table has that op's meaning instead."""

    ARITHMETIC = auto()  # a function of its operands that compare's `dxil/bits.py` or the op table defines
    INPUT = auto()  # a fixed function of its operands, which the pipeline gives
    OUTPUT = auto()  # writes one scalar of an output signature
    PUBLISH = auto()  # hands the outputs on
    HANDLE = auto()
    READ = auto()  # of a resource
    SAMPLE = auto()  # a read that takes derivatives of its coordinates
    WRITE = auto()  # of a resource, or of state that the module cannot address
    FEEDBACK = auto()  # a write that takes derivatives
    COUNTER = auto()  # an effect that changes nothing that a resource read can see
    BARRIER = auto()
    WAVE = auto()
    HELPER = auto()  # is this a helper lane?
    DISCARD = auto()
    CALL = auto()  # runs other shaders, or hands memory to them
    END = auto()  # ends the shader
    RAY = auto()  # reads what a reported hit changes
    QUERY_STEP = auto()  # changes a ray query
    QUERY_STATE = auto()  # reads one
    PAYLOAD = auto()  # the address of a mesh shader's payload


class Opcode(NamedTuple):
    """`family` follows `dx.op.` in the callee's name, and `arity` counts the operands after the opcode."""

    number: int
    family: str
    arity: int
    kind: DxKind


OPCODES: dict[int, Opcode] = {}
# The op of the table that a call performs, by its opcode and the constants that end its operands.
_OP_NAMES: dict[tuple[int, ...], str] = {}


def _list(kind: DxKind, rows: str) -> None:
    """Each row is `NUMBER:family/arity`, or `FIRST-LAST:family/arity`."""
    for row in rows.split():
        numbers, _, rest = row.partition(":")
        (first, _, last), (family, _, arity) = numbers.partition("-"), rest.partition("/")
        for number in range(int(first), int(last or first) + 1):
            OPCODES[number] = Opcode(number, family, int(arity), kind)


def _name(first: int, names: str) -> None:
    """The ops of consecutive opcodes."""
    _OP_NAMES.update({(number,): name for number, name in enumerate(names.split(), first)})


_list(
    DxKind.ARITHMETIC,
    """6-7:unary/1 8-11:isSpecialFloat/1 12-30:unary/1 31-34:unaryBits/1 35-40:binary/2 41-43:binaryWithTwoOuts/2
    44-45:binaryWithCarryOrBorrow/2 46-52:tertiary/3 53:quaternary/4 54:dot2/4 55:dot3/6 56:dot4/8 101:makeDouble/2
    102:splitDouble/1 124:bitcastI16toF16/1 125:bitcastF16toI16/1 126:bitcastI32toF32/1 127:bitcastF32toI32/1
    128:bitcastI64toF64/1 129:bitcastF64toI64/1 130:legacyF32ToF16/1 131:legacyF16ToF32/1 162:dot2AddHalf/5
    163-164:dot4AddPacked/3 219:unpack4x8/2 220:pack4x8/5 309-310:vectorReduce/1 311:dot/2""",
)
_list(
    DxKind.INPUT,
    """4:loadInput/4 71:checkAccessFullyMapped/1 72:getDimensions/2 75:texture2DMSGetSamplePosition/2
    76:renderTargetGetSamplePosition/1 77:renderTargetGetSampleCount/0 87:evalSnapped/5 88:evalSampleIndex/4
    89:evalCentroid/3 90:sampleIndex/0 91:coverage/0 92:innerCoverage/0 93:threadId/1 94:groupId/1
    95:threadIdInGroup/1 96:flattenedThreadIdInGroup/0 100:gsInstanceID/0 103:loadOutputControlPoint/4
    104:loadPatchConstant/3 105:domainLocation/1 107:outputControlPointID/0 108:primitiveID/0
    132:legacyDoubleToFloat/1 133:legacyDoubleToSInt32/1 134:legacyDoubleToUInt32/1 137:attributeAtVertex/4
    138:viewID/0 141:instanceID/0 142:instanceIndex/0 143:hitKind/0 144:rayFlags/0 145:dispatchRaysIndex/1
    146:dispatchRaysDimensions/1 147:worldRayOrigin/1 148:worldRayDirection/1 149:objectRayOrigin/1
    150:objectRayDirection/1 151:objectToWorld/2 152:worldToObject/2 153:rayTMin/0 161:primitiveIndex/0
    213:geometryIndex/0 239:getNodeRecordPtr/2 242:getInputRecordCount/1 247:createNodeOutputHandle/1
    248:indexNodeHandle/2 249:annotateNodeHandle/2 250:createNodeInputRecordHandle/1 251:annotateNodeRecordHandle/2
    252:nodeOutputIsValid/1 253:getRemainingRecursionLevels/0 256:startVertexLocation/0
    257:startInstanceLocation/0""",
)
_list(DxKind.OUTPUT, "5:storeOutput/4 106:storePatchConstant/4 171:storeVertexOutput/5 172:storePrimitiveOutput/5")
_list(DxKind.PUBLISH, "97:emitStream/1 99:emitThenCutStream/1 168:setMeshOutputCounts/2")
_list(
    DxKind.HANDLE,
    """57:createHandle/4 160:createHandleForLib/1 216:annotateHandle/2 217:createHandleFromBinding/3
    218:createHandleFromHeap/3""",
)
_list(
    DxKind.READ,
    """58:cbufferLoad/3 59:cbufferLoadLegacy/2 62:sampleLevel/10 63:sampleGrad/16 65:sampleCmpLevelZero/10
    66:textureLoad/8 68:bufferLoad/3 73:textureGather/9 74:textureGatherCmp/10 139:rawBufferLoad/5
    223:textureGatherRaw/8 224:sampleCmpLevel/11 254:sampleCmpGrad/17 303:rawBufferVectorLoad/4""",
)
_list(DxKind.SAMPLE, "60:sample/10 61:sampleBias/11 64:sampleCmp/11 81:calculateLOD/6 255:sampleCmpBias/12")
_list(
    DxKind.WRITE,
    """67:textureStore/9 69:bufferStore/8 78:atomicBinOp/6 79:atomicCompareExchange/6 140:rawBufferStore/9
    176:writeSamplerFeedbackLevel/8 177:writeSamplerFeedbackGrad/14 225:textureStoreSample/10
    304:rawBufferVectorStore/5""",
)
_list(DxKind.FEEDBACK, "174:writeSamplerFeedback/8 175:writeSamplerFeedbackBias/9")
_list(DxKind.COUNTER, "70:bufferUpdateCounter/2 98:cutStream/1 109:cycleCounterLegacy/0 169:emitIndices/4")
_list(
    DxKind.BARRIER,
    """80:barrier/1 173:dispatchMesh/4 238:allocateNodeOutputRecords/3 240:incrementOutputCount/3
    241:outputComplete/1 243:finishedCrossGroupSharing/1 244:barrierByMemoryType/2 245:barrierByMemoryHandle/2
    246:barrierByNodeRecordHandle/2""",
)
_list(
    DxKind.WAVE,
    """83-86:unary/1 110:waveIsFirstLane/0 111:waveGetLaneIndex/0 112:waveGetLaneCount/0 113:waveAnyTrue/1
    114:waveAllTrue/1 115:waveActiveAllEqual/1 116:waveActiveBallot/1 117:waveReadLaneAt/2 118:waveReadLaneFirst/1
    119:waveActiveOp/3 120:waveActiveBit/2 121:wavePrefixOp/3 122:quadReadLaneAt/2 123:quadOp/2 135:waveAllOp/1
    136:wavePrefixOp/1 165:waveMatch/1 166:waveMultiPrefixOp/7 167:waveMultiPrefixBitCount/5 222:quadVote/2""",
)
_list(DxKind.HELPER, "221:isHelperLane/0")
_list(DxKind.DISCARD, "82:discard/1")
_list(DxKind.CALL, "157:traceRay/15 158:reportHit/3 159:callShader/2")
_list(DxKind.END, "155:ignoreHit/0 156:acceptHitAndEndSearch/0")
_list(DxKind.RAY, "154:rayTCurrent/0")
_list(
    DxKind.QUERY_STEP,
    """178:allocateRayQuery/1 179:rayQuery_TraceRayInline/12 180:rayQuery_Proceed/1 181:rayQuery_Abort/1
    182:rayQuery_CommitNonOpaqueTriangleHit/1 183:rayQuery_CommitProceduralPrimitiveHit/2 258:allocateRayQuery2/2""",
)
_list(
    DxKind.QUERY_STATE,
    """184-185:rayQuery_StateScalar/1 186-189:rayQuery_StateMatrix/3 190-192:rayQuery_StateScalar/1
    193-194:rayQuery_StateVector/2 195:rayQuery_StateScalar/1 196-197:rayQuery_StateVector/2
    198-204:rayQuery_StateScalar/1 205-206:rayQuery_StateVector/2 207-210:rayQuery_StateScalar/1
    211-212:rayQuery_StateVector/2 214-215:rayQuery_StateScalar/1""",
)
_list(DxKind.PAYLOAD, "170:getMeshPayload/0")

_name(6, "fabs saturate isnan isinf isfinite isnormal cos sin tan acos asin atan cosh sinh tanh exp2 frac log2 sqrt")
_name(25, "rsqrt roundeven floor ceil ftrunc bitreverse countbits firstbitlow firstbituhigh firstbitshigh")
_name(35, "maxnum minnum smax smin umax umin imul umul")
_name(44, "uadd.with.overflow usub.with.overflow fmuladd fma imad umad")
_name(51, "ibfe ubfe")
_name(54, "dot2 dot3 dot4")
_name(82, "discard ddx.coarse ddy.coarse ddx.fine ddy.fine")
_name(93, "thread.id group.id thread.id.in.group flattened.thread.id.in.group")
_name(101, "asdouble splitdouble")
_name(110, "wave.is.first.lane wave.getlaneindex wave.get.lane.count wave.any wave.all wave.all.equal wave.ballot")
_name(117, "wave.readlane")
_name(124, "bitcast bitcast bitcast bitcast bitcast bitcast legacyf32tof16 legacyf16tof32")
_name(135, "wave.active.countbits wave.prefix.bit.count")
_name(162, "dot2add dot4add.i8packed dot4add.u8packed")
_name(309, "vector.reduce.and vector.reduce.or fdot")
_OP_NAMES |= {
    (80, 2): "device.memory.barrier",
    (80, 3): "device.memory.barrier.with.group.sync",
    (80, 8): "group.memory.barrier",
    (80, 9): "group.memory.barrier.with.group.sync",
    (80, 10): "all.memory.barrier",
    (80, 11): "all.memory.barrier.with.group.sync",
    (119, 0, 0): "wave.reduce.sum",
    (119, 0, 1): "wave.reduce.usum",
    (119, 1, 0): "wave.product",
    (119, 1, 1): "wave.uproduct",
    (119, 2, 0): "wave.reduce.min",
    (119, 2, 1): "wave.reduce.umin",
    (119, 3, 0): "wave.reduce.max",
    (119, 3, 1): "wave.reduce.umax",
    (120, 0): "wave.reduce.and",
    (120, 1): "wave.reduce.or",
    (120, 2): "wave.reduce.xor",
    (121, 0, 0): "wave.prefix.sum",
    (121, 0, 1): "wave.prefix.usum",
    (121, 1, 0): "wave.prefix.product",
    (121, 1, 1): "wave.prefix.uproduct",
    (123, 0): "quad.read.across.x",
    (123, 1): "quad.read.across.y",
    (123, 2): "quad.read.across.diagonal",
}
_SELECTORS = {key[0]: len(key) - 1 for key in _OP_NAMES}  # how many constants choose the op


def barrier_name(mode: int) -> str:
    """The op of the table that a `Barrier` of this mode performs; "" if there is none."""
    return _OP_NAMES.get((80, mode), "")


def is_dx_op(instr: Instr) -> bool:
    """The name of an overload for a template is in quotes."""
    return instr.callee.startswith(("dx.op.", '"dx.op.'))


def opcode_of(instr: Instr) -> Opcode | None:
    """The row of a `dx.op` call; None if it is no such call, or if its name or operands are not its opcode's."""
    if not is_dx_op(instr) or not instr.arguments:
        return None
    number, *operands = instr.arguments
    row = OPCODES.get(number.bits) if isinstance(number, Const) else None
    return row if row and (row.family, row.arity) == (instr.callee.strip('"').split(".")[2], len(operands)) else None


def recognize(instr: Instr) -> tuple[Op, list[Value]] | None:
    """The op that an instruction, intrinsic or `dx.op` call performs, with its operands."""
    if not is_dx_op(instr):
        found = op_of(instr)
        return (found, instr.inputs) if found else None
    if (row := opcode_of(instr)) is None:
        return None
    end = 1 + row.arity - _SELECTORS.get(row.number, 0)
    selectors = (value.bits if isinstance(value, Const) else -1 for value in instr.arguments[end:])
    name = _OP_NAMES.get((row.number, *selectors))
    return (OPS[name], instr.arguments[1:end]) if name else None
