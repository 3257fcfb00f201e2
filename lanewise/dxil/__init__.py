"""What the pipeline does for DXC's code, before and after the optimizer. `notes/architecture.md` has the reasons."""
