define @
