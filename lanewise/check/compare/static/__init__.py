"""The checks that need no run: interfaces, named metadata, container parts, and the promises that AFTER adds."""
