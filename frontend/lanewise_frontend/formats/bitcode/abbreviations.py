"""The abbreviations that lanewise writes with. DXC has none for calls, which are a third of a shader's records."""

from __future__ import annotations

from lanewise_frontend.formats.bitcode import codes
from lanewise_frontend.formats.bitcode.bitstream import ARRAY, CHAR6, FIXED, LITERAL, VBR, Abbreviation, Field
from lanewise_frontend.formats.bitcode.codes import InConstants, InFunction, InMetadata, InSymbols, InTypes

_ARRAY, _NUMBER, _BIT, _BYTE, _LETTER = (ARRAY, 0), (VBR, 6), (FIXED, 1), (FIXED, 8), (CHAR6, 6)


def _of(code: int, *fields: Field) -> Abbreviation:
    return (LITERAL, code), *fields


def abbreviations(type_count: int) -> dict[int, list[Abbreviation]]:
    """By block id. Up to 4 of them leave a block's abbreviation ids 3 bits wide, and up to 12 leave them 4 bits."""
    type_id, operation = (FIXED, max(1, type_count.bit_length())), (FIXED, 4)
    return {
        codes.TYPE_BLOCK: [
            _of(InTypes.POINTER, type_id, (VBR, 3)),
            _of(InTypes.FUNCTION, _BIT, _ARRAY, type_id),
            _of(InTypes.NAMED_STRUCT, _BIT, _ARRAY, type_id),
            _of(InTypes.NAME, _ARRAY, _LETTER),
            _of(InTypes.NAME, _ARRAY, _BYTE),
        ],
        codes.CONSTANT_BLOCK: [
            _of(InConstants.SET_TYPE, type_id),
            _of(InConstants.INTEGER, (VBR, 8)),
            _of(InConstants.FLOAT, (VBR, 12)),  # vkd3d reads a fixed field of 32 bits as 0
            _of(InConstants.NULL),
        ],
        codes.METADATA_BLOCK: [
            _of(InMetadata.STRING, _ARRAY, _BYTE),
            _of(InMetadata.NAME, _ARRAY, _BYTE),
            _of(InMetadata.VALUE, type_id, _NUMBER),
            _of(InMetadata.NODE, _ARRAY, _NUMBER),
        ],
        codes.SYMBOL_BLOCK: [
            _of(InSymbols.VALUE, (VBR, 8), _ARRAY, _LETTER),
            _of(InSymbols.VALUE, (VBR, 8), _ARRAY, (FIXED, 7)),
            _of(InSymbols.VALUE, (VBR, 8), _ARRAY, _BYTE),
            _of(InSymbols.BLOCK, (VBR, 8), _ARRAY, _LETTER),
        ],
        codes.FUNCTION_BLOCK: [
            _of(InFunction.CALL, (VBR, 3), (LITERAL, codes.CALL_STATES_TYPE), type_id, _ARRAY, _NUMBER),
            _of(InFunction.BINARY, _NUMBER, _NUMBER, operation),
            _of(InFunction.BINARY, _NUMBER, _NUMBER, operation, (FIXED, 5)),
            _of(InFunction.CAST, _NUMBER, type_id, operation),
            _of(InFunction.EXTRACT_VALUE, _NUMBER, (VBR, 3)),
            _of(InFunction.COMPARE, _NUMBER, _NUMBER, (FIXED, 6)),
            _of(InFunction.SELECT, _NUMBER, _NUMBER, _NUMBER),
            _of(InFunction.GEP, _BIT, type_id, _ARRAY, _NUMBER),
            _of(InFunction.LOAD, _NUMBER, type_id, (VBR, 4), _BIT),
            _of(InFunction.STORE, _NUMBER, _NUMBER, (VBR, 4), _BIT),
            _of(InFunction.PHI, type_id, _ARRAY, _NUMBER),
            _of(InFunction.BR, _ARRAY, _NUMBER),
        ],
    }
