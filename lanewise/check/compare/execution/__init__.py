"""What each instruction does to an abstract machine, which `concrete` and `proof` each implement."""
