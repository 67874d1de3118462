"""What the page may ask of Python, in each of its two workers."""
