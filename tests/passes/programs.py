"""Programs as an unoptimizing front end writes them: every variable in memory, and branches for every choice.

They have few variables and small constants, so that accesses alias, values repeat and branches decide each other.
"""

import random

LAYOUT = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
HEAD = f"""target datalayout = "{LAYOUT}"
@open = global [8 x i32] zeroinitializer
@group = addrspace(3) global [8 x i32] zeroinitializer
@kept = internal global [4 x <2 x i32>] zeroinitializer
@table = internal constant [4 x <2 x i32>] [<2 x i32> <i32 1, i32 2>, <2 x i32> <i32 3, i32 2>,
                                            <2 x i32> <i32 0, i32 2>, <2 x i32> <i32 7, i32 2>]
declare void @opaque(ptr)
declare i32 @peek(ptr captures(none)) nounwind willreturn memory(argmem: read)
declare void @llvm.dx.group.memory.barrier.with.group.sync() convergent
declare i32 @llvm.dx.wave.reduce.sum.i32(i32) convergent
declare void @llvm.memcpy.p0.p0.i32(ptr, ptr, i32, i1)
define i32 @f(i32 noundef %a, i32 noundef %b, ptr %x, ptr %y, ptr noalias %z) {{
entry:"""
SCALARS = ("%v0", "%v1", "%v2")
WRITABLE = ("%cells", "%rows", "%x", "%y", "%z", "@open", "@group", "@kept")


class Writer:
    def __init__(self, seed):
        self.random, self.lines, self.count = random.Random(seed), [HEAD], 0
        self.arrays = self.random.sample(WRITABLE, self.random.randint(1, 3))
        self.threads = self.random.random() < 0.3
        self.loops = []

    def name(self):
        self.count += 1
        return f"n{self.count}"

    def value(self, text):
        name = f"%{self.name()}"
        self.lines.append(f"  {name} = {text}")
        return name

    def do(self, text):
        self.lines.append(f"  {text}")

    def label(self, name):
        self.lines.append(f"{name}:")

    def leave(self, text):
        self.do(text)
        self.label(self.name())

    def index(self, limit):
        pick = self.random.random()
        if pick < 0.6:
            return self.random.randrange(limit) if pick < 0.4 else "%odd"
        return self.value(f"and i32 {self.expression(1)}, {limit - 1}")

    def address(self, array, row=False):
        """A cell, or a row of two cells, with the type of the pointer."""
        kind = "ptr addrspace(3)" if array == "@group" else "ptr"
        if row or array in ("%rows", "@kept", "@table"):
            first = self.index(4 if self.random.random() < 0.3 else 2)
            shape, indices = "[4 x <2 x i32>]", f"i32 {first}, i32 {0 if row else self.random.randrange(2)}"
        else:
            shape, indices = "[8 x i32]", f"i32 {self.index(8 if self.random.random() < 0.3 else 2)}"
        return f"{kind} {self.value(f'getelementptr inbounds {shape}, {kind} {array}, i32 0, {indices}')}, align 4"

    def expression(self, depth=2):
        pick = self.random.random()
        if pick < 0.15 or not depth:
            return self.random.choice(["%a", "%b", 0, 1, 2])
        if pick < 0.4:
            return self.value(f"load i32, ptr {self.random.choice([*SCALARS, *(loop[0] for loop in self.loops)])}")
        if pick < 0.6:
            return self.value(f"load i32, {self.address(self.random.choice([*self.arrays, '@table']))}")
        if pick < 0.7:
            return self.value(f"mul i32 {self.value('add i32 %a, %b')}, {self.random.choice(['%a', 3])}")
        if pick < 0.75:
            return self.value(f"udiv i32 {self.expression(depth - 1)}, {self.value('or i32 %b, 1')}")
        op = self.random.choice(["add", "sub", "xor", "and"])
        return self.value(f"{op} i32 {self.expression(depth - 1)}, {self.expression(depth - 1)}")

    def condition(self, nested=True):
        if nested and self.random.random() < 0.3:
            start, second, join, known = self.name(), self.name(), self.name(), self.random.choice(["true", "false"])
            first = self.condition()
            self.do(f"br label %{start}")
            self.label(start)
            targets = (join, second) if known == "true" else (second, join)
            self.do(f"br i1 {first}, label %{targets[0]}, label %{targets[1]}")
            self.label(second)
            if self.random.random() < 0.5:
                self.assign()
            other = self.condition(nested=False)
            self.do(f"br label %{join}")
            self.label(join)
            return self.value(f"phi i1 [ {known}, %{start} ], [ {other}, %{second} ]")
        low = self.value(f"and i32 {self.expression(1)}, 3")
        return self.value(
            f"icmp {self.random.choice(['eq', 'ne', 'ult', 'sgt'])} i32 {low}, {self.random.randint(1, 2)}"
        )

    def assign(self):
        value = self.expression()
        if self.random.random() < 0.5:
            self.do(f"store i32 {value}, ptr {self.random.choice(SCALARS)}")
        else:
            self.do(f"store i32 {value}, {self.address(self.random.choice(self.arrays))}")

    def rows(self):
        t = self.random.choice(["<2 x i32>", "i64"])
        row = self.value(f"load {t}, {self.address(self.random.choice(self.arrays), row=True)}")
        self.do(f"store {t} {row}, {self.address(self.random.choice(self.arrays), row=True)}")

    def effect(self):
        array, pick = self.random.choice(self.arrays), self.random.randrange(7 if self.threads else 5)
        plain = "%cells" if array in ("@group", "@kept", "%z") else array
        if pick == 0:
            self.do(f"call void @opaque(ptr {plain})")
        elif pick == 1:
            self.do(f"store i32 {self.value(f'call i32 @peek(ptr {plain})')}, ptr %v0")
        elif pick == 2:
            self.do(f"store volatile i32 {self.expression(1)}, {self.address(array)}")
        elif pick == 3:
            pointer = self.address(array).removesuffix(", align 4")
            self.do(f"store i32 {self.value(f'atomicrmw add {pointer}, i32 1 monotonic')}, ptr %v1")
        elif pick == 4:
            source = self.random.choice(["%x", "@open", "@table"])
            self.do(f"call void @llvm.memcpy.p0.p0.i32(ptr align 4 %rows, ptr align 4 {source}, i32 32, i1 false)")
        elif pick == 5:
            self.do("call void @llvm.dx.group.memory.barrier.with.group.sync()")
        else:
            total = self.value(f"call i32 @llvm.dx.wave.reduce.sum.i32(i32 {self.expression(1)})")
            self.do(f"store i32 {total}, ptr %v2")

    def branch(self, depth):
        """An `if`, or a chain of them on one value."""
        join, chained = self.name(), self.random.random() < 0.3
        shared = self.random.random() < 0.3 and self.address(self.random.choice(self.arrays))
        subject = chained and self.value(f"and i32 {self.expression(1)}, 3")
        for case in range(self.random.randint(2, 3) if chained else 1):
            then, other = self.name(), self.name()
            test = self.value(f"icmp eq i32 {subject}, {case}") if chained else self.condition()
            self.do(f"br i1 {test}, label %{then}, label %{other}")
            self.label(then)
            self.arm(depth, shared, join)
            self.label(other)
        self.arm(depth, shared, join)
        self.label(join)

    def arm(self, depth, shared, join):
        """With a `shared` address, all arms start by reading it and end by writing it."""
        first = shared and self.value(f"load i32, {shared}")
        self.block(depth - 1, 0)
        if shared:
            self.do(f"store i32 {self.value(f'xor i32 {first}, {self.expression(1)}')}, {shared}")
        else:
            self.jump_out()
        self.do(f"br label %{join}")

    def jump_out(self):
        pick = self.random.random()
        if pick < 0.1:
            self.do(f"store i32 {self.expression(1)}, ptr %v0")
            self.leave("br label %exit")
        elif pick < 0.4 and self.loops:
            self.leave(f"br label %{self.random.choice(self.loops[-1][1:])}")

    def loop(self, depth):
        counter, (header, inside, latch, done) = f"%i{len(self.loops)}", (self.name() for _ in range(4))
        limit = self.index(4)
        self.do(f"store i32 0, ptr {counter}")
        self.do(f"br label %{header}")
        self.label(header)
        test = self.value(f"icmp slt i32 {self.value(f'load i32, ptr {counter}')}, {limit}")
        self.do(f"br i1 {test}, label %{inside}, label %{done}")
        self.label(inside)
        self.loops.append((counter, latch, done))
        self.block(depth - 1, 1)
        self.loops.pop()
        self.do(f"br label %{latch}")
        self.label(latch)
        following = self.value(f"add nsw i32 {self.value(f'load i32, ptr {counter}')}, 1")
        self.do(f"store i32 {following}, ptr {counter}")
        self.do(f"br label %{header}")
        self.label(done)

    def block(self, depth, least):
        for _ in range(self.random.randint(least, least + 2)):
            simple = [self.assign] * 6 + [self.rows, self.effect]
            nested = [lambda: self.branch(depth)] * 3 + [lambda: self.loop(depth)] * 2
            self.random.choice(simple + nested * (depth > 0))()

    def program(self):
        for variable in (*SCALARS, "%i0", "%i1", "%i2"):
            self.do(f"{variable} = alloca i32")
        self.do("%cells = alloca [8 x i32]")
        self.do("%rows = alloca [4 x <2 x i32>]")
        self.do("%odd = and i32 %a, 1")
        for variable in SCALARS:
            self.do(f"store i32 {self.expression(0)}, ptr {variable}")
        self.do("store [8 x i32] zeroinitializer, ptr %cells")
        self.do("store [4 x <2 x i32>] zeroinitializer, ptr %rows")
        self.block(3, 3)
        self.do("br label %exit")
        self.label("exit")
        result = self.value("load i32, ptr %v0")
        for _ in range(self.random.randrange(3)):
            result = self.value(f"xor i32 {result}, {self.expression()}")
        self.do(f"ret i32 {result}")
        return "\n".join([*self.lines, "}", ""])


def program(seed):
    return Writer(seed).program()
