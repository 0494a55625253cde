"""Other tools' files, one module a layout."""
