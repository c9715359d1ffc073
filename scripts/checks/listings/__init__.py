"""Each module lists one part of the public surface as lines of text."""
