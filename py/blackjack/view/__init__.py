"""All that a face draws: `table/` answers at once, and `jobs/` takes time."""
