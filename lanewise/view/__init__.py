"""HTML views of modules, for a page of their own or for a notebook. They fetch nothing, and all text is escaped."""
