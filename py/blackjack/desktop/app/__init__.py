"""The window and its one `render`. It may import every other part."""
