"""The laws that families of ops obey. They become rows of `Law`, so that one clause serves a whole family.

Each clause costs time in every round, whether it matches or not. A law may come with a constant.
"""

from __future__ import annotations

_EXTREMES = "smin smax umin umax"
_UNSIGNED = "icmp.eq icmp.ne icmp.ult icmp.ugt"
_FLOAT_TESTS = "fcmp.oeq fcmp.une fcmp.olt fcmp.ogt fcmp.ole fcmp.oge"
_ARITHMETIC = "add sub mul and or xor shl lshr fadd fsub fmul"

_FAMILIES = {
    ("associative", 0): f"add mul and or xor {_EXTREMES}",  # and commutative
    ("regrouped", 0): "add mul and or xor",  # worth the nodes that regrouping takes
    ("neutral", 0): "add sub or xor shl lshr ashr umax",  # x op k = x
    ("neutral", 1): "mul udiv sdiv",
    ("neutral", -1): "and umin",
    ("absorbing", 0): "mul and umin",  # x op k = k
    ("absorbing", -1): "or umax",
    ("keeps zero", 0): "shl lshr ashr udiv urem",  # 0 op x = 0
    ("idempotent", 0): f"and or {_EXTREMES}",
    ("on equals", 0): "sub xor urem srem icmp.ne icmp.ult icmp.slt icmp.ugt icmp.sgt",  # x op x = k
    ("on equals", -1): "icmp.eq icmp.ule icmp.sle icmp.uge icmp.sge",
    ("promises", 0): "add sub mul shl lshr ashr or zext trunc uitofp",  # it has flags that only add poison
    ("narrows", 0): "add sub mul and or xor",  # the low bits of the result need only those of the operands
    ("bitwise", 0): "and or xor",
    ("equality", 0): "icmp.eq",  # k is the result for operands that differ
    ("equality", -1): "icmp.ne",
    ("survives zext", 0): _UNSIGNED,
    ("survives sext", 0): f"{_UNSIGNED} icmp.slt icmp.sgt",
    ("converts", 0): "zext sext trunc sitofp uitofp fptosi fptoui fpext fptrunc fneg",
    ("folds", 0): f"{_ARITHMETIC} {_UNSIGNED} icmp.slt icmp.sgt {_EXTREMES} ashr {_FLOAT_TESTS}",  # and cannot trap
    ("float order", -1): "fcmp.olt fcmp.ole fcmp.ult fcmp.ule",  # k is the sign of a - b where it holds
    ("float order", 1): "fcmp.ogt fcmp.oge fcmp.ugt fcmp.uge",
    ("takes scales", 1): "fabs sqrt",  # k is the number of operands
    ("takes scales", 2): "fadd fsub fdiv minnum maxnum",
    ("computes", 0): f"{_ARITHMETIC} fdiv",  # on operands of the result's type, and cannot trap
}
LAWS = [(law, name, k) for (law, k), names in _FAMILIES.items() for name in names.split()]
