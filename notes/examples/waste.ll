; Two computations that no built-in rule shortens, for `lanewise harvest` to find.

define i32 @common_bits(i32 %a, i32 %b) {
  %sum = add i32 %a, %b
  %either = or i32 %a, %b
  %both = sub i32 %sum, %either
  ret i32 %both
}

define i32 @toggled(i32 %state) {
  %flipped = xor i32 %state, 12
  %set = or i32 %flipped, 10
  %result = xor i32 %set, 77
  ret i32 %result
}
