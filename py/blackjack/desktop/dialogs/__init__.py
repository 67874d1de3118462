"""What opens over the table: help, forms, Review, and questions about whole games."""
